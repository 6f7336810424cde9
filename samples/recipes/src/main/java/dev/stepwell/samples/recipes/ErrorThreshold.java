package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.LoopResult;
import java.util.List;

/** Sends a mailing, and gives up once more than half of it has failed. */
@Workflow(input = ErrorThreshold.Mailing.class)
public record ErrorThreshold(Api<String, String> mail) {
    public record Mailing(List<String> addresses) {}

    @Step("sent")
    @Loop(items = "addresses", tolerate = "50%")
    String send(String address) throws Exception {
        return mail.call(address);
    }

    @Step
    List<String> bounced(LoopResult<String, String> sent) {
        return sent.errors().stream().map(ItemResult::item).toList();
    }
}
