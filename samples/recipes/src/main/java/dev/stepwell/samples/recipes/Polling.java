package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;

/** Starts an export and waits for it, asking less and less often. */
@Workflow(input = Polling.Export.class)
public record Polling(Api<String, String> start, Api<String, String> states) {
    public record Export(String table) {}

    @Step
    String jobId(String table) throws Exception {
        return start.call(table);
    }

    @Step("state")
    @Until(value = "finished", max = 5, every = "1s", upTo = "5s")
    String poll(String jobId) throws Exception {
        return states.call(jobId);
    }

    boolean finished(String state) {
        return state.equals("done");
    }
}
