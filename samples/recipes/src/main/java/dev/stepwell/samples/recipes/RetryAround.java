package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Workflow;
import java.io.IOException;
import java.util.List;

/** Retries around a loop: when one part fails, the whole upload starts again. */
@Workflow(input = RetryAround.Backup.class)
public class RetryAround {
    public record Backup(List<String> parts) {}

    @Workflow(input = Backup.class)
    public record Upload(Api<String, String> storage) {
        @Step("receipts")
        @Loop(items = "parts", max = 100, tolerate = "0")
        String put(String part) throws Exception {
            return storage.call(part);
        }
    }

    @Step("receipts")
    @Retry(max = 2, on = IOException.class)
    @Subflow(Upload.class)
    Backup upload(List<String> parts) {
        return new Backup(parts);
    }
}
