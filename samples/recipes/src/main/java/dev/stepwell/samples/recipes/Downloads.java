package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Workflow;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** Calls an asynchronous client, four pages at a time. */
@Workflow(input = Downloads.Site.class)
public record Downloads(Api<String, CompletionStage<String>> client) {
    public record Site(List<String> urls) {}

    @Step("pages")
    @Loop(items = "urls", max = 100, concurrency = 4)
    @Retry(max = 2, on = IOException.class)
    @Timeout("5s")
    CompletionStage<String> download(String url) throws Exception {
        return client.call(url);
    }

    @Step
    int characters(List<String> pages) {
        return pages.stream().mapToInt(String::length).sum();
    }
}
