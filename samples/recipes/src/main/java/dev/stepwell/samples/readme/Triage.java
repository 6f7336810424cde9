package dev.stepwell.samples.readme;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import java.io.IOException;
import java.util.List;

@Workflow(input = Triage.Ticket.class, maxCalls = 2_500)
public class Triage {
    public record Ticket(String id, List<String> comments) {}

    public record Job(boolean done, String summary) {}

    public interface Api {
        int score(String comment) throws IOException;

        String summarize(String id, List<Integer> scores) throws IOException;

        Job job(String jobId) throws IOException;
    }

    private final Api api;

    public Triage(Api api) {
        this.api = api;
    }

    @Step("scores")
    @Loop(items = "comments", max = 500)
    @Retry(max = 3, backoff = @Backoff(initial = "1s", max = "60s"))
    int analyze(String comment) throws IOException {
        return api.score(comment);
    }

    @Step
    String jobId(String id, List<Integer> scores) throws IOException {
        return api.summarize(id, scores);
    }

    @Step("job")
    @Until(value = "finished", max = 30, every = "2s")
    Job poll(String jobId) throws IOException {
        return api.job(jobId);
    }

    boolean finished(Job job) {
        return job.done();
    }
}
