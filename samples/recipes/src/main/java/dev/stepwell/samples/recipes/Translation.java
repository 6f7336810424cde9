package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.io.IOException;
import java.util.List;

/** Retries inside a loop: only the line that failed is sent again. */
@Workflow(input = Translation.Chapter.class)
public record Translation(Api<String, String> translator) {
    public record Chapter(List<String> lines) {}

    @Step("translated")
    @Loop(items = "lines", max = 100)
    @Retry(max = 2, on = IOException.class)
    String translate(String line) throws Exception {
        return translator.call(line);
    }
}
