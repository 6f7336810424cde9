// Draws each NAME.mmd to NAME.png, and fails unless the drawing shows every line of NAME.txt and one box per step.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const unwrapped = text => text.replace(/\s/g, "");
const [executablePath, ...charts] = process.argv.slice(2);
assert.ok(charts.length, "no chart to draw");
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
try {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  await page.addScriptTag({ path: "node_modules/mermaid/dist/mermaid.min.js" });
  for (const chart of charts) {
    await page.evaluate(async source => {
      document.body.innerHTML = (await mermaid.render("chart", source)).svg;
    }, readFileSync(chart, "utf8"));
    await page.locator("#chart").screenshot({ path: chart.replace(/mmd$/, "png") });

    const labels = await page.locator("#chart :is(.node, .edgeLabel, .cluster-label)").allTextContents();
    const [boxes, ...expected] = readFileSync(chart.replace(/mmd$/, "txt"), "utf8").trimEnd().split("\n");
    for (const text of expected) {
      const shown = labels.some(label => unwrapped(label).includes(unwrapped(text)));
      assert.ok(shown, `${chart} does not show ${text}, but ${JSON.stringify(labels)}`);
    }
    assert.equal(await page.locator("#chart .node").count(), Number(boxes), `boxes in ${chart}`);
    assert.equal(await page.locator("#chart :is(a, img, script, em, strong, .katex)").count(), 0, `markup in ${chart}`);
    console.log(`${chart}: ${boxes} boxes, and ${expected.length} names intact`);
  }
} finally {
  await browser.close();
}
