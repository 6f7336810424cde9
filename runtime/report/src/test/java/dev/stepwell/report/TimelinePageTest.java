package dev.stepwell.report;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** What a reader sees, in Chromium. */
class TimelinePageTest {
    private static final String ITEMS = ".ITEM > summary b";
    private static Browser browser;

    private final Timeline timeline = new Timeline();

    @BeforeAll
    static void start() {
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void thePageRaisedNoErrorAndAskedForNothing() {
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.driver.executeScript("return performance.getEntriesByType('resource').length"))
                .isEqualTo(0);
    }

    @Test
    void summarizesARun() throws IOException {
        Scoring.flow(timeline).run("ticket-7", Scoring.of("fine", "flaky", "broken"));
        browser.open(timeline, "summary");

        assertThat(browser.texts(".title"))
                .containsExactly("Scoring ✓ Succeeded run ticket-7 · 2000-01-01 00:00:00 UTC");
        assertThat(browser.texts("#tiles dd"))
                .containsExactly("8.8 s", "9", "3", "1", "8 s")
                .inOrder();
        assertThat(browser.texts("#steps tbody tr"))
                .containsExactly("score 3 6 3 1 500 ms 3 s 4 s", "poll 3 3 – – 100 ms 300 ms 4 s")
                .inOrder();
        assertThat(browser.texts("#failures tbody tr").get(0))
                .matches(
                        "score 4 java.io.IOException at Scoring.score:\\d+ caused by java.lang.IllegalStateException.*");
        assertThat(browser.one("#left-out").isDisplayed()).isFalse();
    }

    @Test
    void theKeyboardFiltersOpensAndZooms() throws IOException {
        Scoring.flow(timeline).run(Scoring.mixed(20));
        browser.open(timeline, "keyboard");

        press(Keys.TAB, Keys.TAB, Keys.ARROW_RIGHT);
        assertThat(browser.texts(ITEMS)).containsExactly("score[2]", "score[5]", "score[12]");
        press(Keys.ARROW_RIGHT);
        assertThat(browser.texts(ITEMS)).containsExactly("score[5]");

        press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER);
        assertThat(browser.texts(".ITEM .facts > p span")).containsExactly("Failed: no retry is left");
        assertThat(browser.texts(".ITEM .facts td:nth-child(odd)"))
                .containsExactly(
                        "attempt 1",
                        "500 ms",
                        "backoff",
                        "1 s",
                        "attempt 2",
                        "500 ms",
                        "backoff",
                        "2 s",
                        "attempt 3",
                        "500 ms")
                .inOrder();

        int before = browser.one(".ITEM .track .wait").getRect().getWidth();
        press(Keys.TAB, Keys.ENTER);
        assertThat(browser.one(".ITEM .track .wait").getRect().getWidth()).isGreaterThan(before * 3 / 2);
    }

    @Test
    void putsTheSlowestFirstAndShowsMoreOnRequest() throws IOException {
        Scoring.flow(timeline).run(Scoring.mixed(50));
        browser.open(timeline, "slowest");
        browser.one("[name=slowest]").click();

        assertThat(browser.texts(ITEMS)).hasSize(8);
        assertThat(browser.texts(ITEMS).get(0)).isEqualTo("score[5]");
        browser.one(".STEP > .more button").click();
        assertThat(browser.texts(ITEMS)).hasSize(50);
    }

    @ParameterizedTest
    @ValueSource(strings = {"light", "dark"})
    void isLegibleAndNeedsNoColour(String scheme) throws IOException {
        Scoring.flow(timeline).run(Scoring.mixed(60));
        browser.scheme(scheme);
        browser.open(timeline, "mixed");
        browser.settle();
        browser.screenshot(scheme);

        Number worst = (Number) browser.driver.executeScript("""
                const luminance = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(part => part / 255)
                    .map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
                    .reduce((sum, part, i) => sum + part * [0.2126, 0.7152, 0.0722][i], 0.05);
                const ground = node => getComputedStyle(node).backgroundColor.startsWith("rgba")
                    ? ground(node.parentElement) : getComputedStyle(node).backgroundColor;
                return Math.min(...[...document.querySelectorAll("main *")].filter(node => node.textContent).map(node => {
                  const ratio = luminance(getComputedStyle(node).color) / luminance(ground(node));
                  return Math.max(ratio, 1 / ratio);
                }));
                """);
        assertThat(worst.doubleValue()).isAtLeast(4.5);
        assertThat(browser.one("body").getCssValue("background-color"))
                .startsWith(scheme.equals("dark") ? "rgba(14," : "rgba(246,");
        assertThat(Set.copyOf(browser.texts(".ITEM .mark"))).containsExactly("✓", "↻", "✕");
        assertThat(browser.one(".track .failed").getCssValue("fill")).contains("#hatch");
    }

    @Test
    void usersTextStaysText() throws IOException {
        String text = "broken </script><!--<script><img src=x onerror=alert(1)> {{script}} $0 \\ \" &amp; \uD83D\uDE00";
        Timeline open = Timeline.builder().showValues().showMessages().build();
        Scoring.flow(open).run("<b>id</b>", Scoring.of(text, "fine \uD800", "fine"));
        browser.open(open, "text");

        assertThat(browser.texts(".title code")).containsExactly("<b>id</b>");
        assertThat(browser.texts("#failures code").get(0)).isEqualTo("java.io.IOException: cannot score " + text);
        assertThat(browser.one(".ITEM:has(.FAILED) .name .soft").getDomProperty("textContent"))
                .isEqualTo(text);
        assertThat(browser.texts("img")).isEmpty();
    }

    @Test
    void showsSubflowsUndosAndWhyTheRunFailed() throws IOException {
        Orders.flow(timeline).tryRun(new Orders.Input(List.of("a", "b")));
        browser.open(timeline, "orders");
        browser.one(".ITEM > summary").click();

        assertThat(browser.texts(".notice.failure").get(0))
                .startsWith("Stopped at charge: the call failed java.lang.IllegalStateException at Orders.charge");
        assertThat(browser.texts(".ITEM .STEP > summary b")).containsExactly("book");
        assertThat(browser.texts(".UNDO > summary b"))
                .containsExactly("undo book[1]", "undo book[0]", "undo book[1]", "undo book[0]")
                .inOrder();
        assertThat(browser.texts("#steps tbody tr")).contains("Shipping.book 4 6 2 – – – 9 s");
        browser.screenshot("orders");
    }

    @Test
    void saysWhatItLeftOutAndStillCountsIt() throws IOException {
        Timeline small = Timeline.builder().limit(2000).build();
        Scoring.flow(small).run(Scoring.mixed(1000));
        browser.open(small, "bounded");
        browser.one("[value=failed]").click();

        assertThat(browser.texts("#left-out").get(0))
                .matches("Left out of the timeline: 1,\\d+ entries.*at most 2,000.*");
        assertThat(browser.texts("#steps tbody tr").get(0)).startsWith("score 1,000 1,140 140 20 ");
        assertThat(browser.texts(".STEP > .more .soft")).contains("8 of 20");
    }

    @Test
    void drawsTenThousandAttemptsWithFewElements() throws IOException {
        Scoring.flow(timeline).run(Scoring.mixed(8800));
        browser.open(timeline, "large");

        assertThat(browser.texts("#tiles dd").get(1)).isEqualTo("10,035");
        assertThat(browser.one("#left-out").isDisplayed()).isFalse();
        assertThat(browser.one(".STEP .call")
                        .getDomAttribute("d")
                        .chars()
                        .filter(c -> c == 'M')
                        .count())
                .isIn(Range.closed(1000L, 4000L)); // At most one bar a pixel, in four lanes.
        assertThat((Long) browser.driver.executeScript("return document.querySelectorAll('*').length"))
                .isLessThan(1000);
    }

    @Test
    void listsSeveralRunsOfWhichAnErrorEndedOne() throws IOException {
        Scoring.flow(timeline).run("first", Scoring.of("fine"));
        ScoringFlow doomed = Scoring.flow(timeline, comment -> {
            throw new LinkageError();
        });
        assertThrows(LinkageError.class, () -> doomed.run("second", Scoring.of("fine")));
        browser.open(timeline, "runs");

        assertThat(browser.texts("h1")).containsExactly("2 runs");
        assertThat(browser.texts(".run .pill"))
                .containsExactly("✓ Succeeded", "✕ Failed")
                .inOrder();
        assertThat(browser.texts(".run + .run .mark")).containsExactly("…");
        browser.screenshot("runs");
    }

    @Test
    void saysSoIfNothingHasRun() throws IOException {
        browser.open(timeline, "empty");

        assertThat(browser.texts("h1")).containsExactly("No run yet");
    }

    private static void press(CharSequence... keys) {
        new Actions(browser.driver).sendKeys(keys).perform();
        browser.settle();
    }
}
