package dev.stepwell.samples.quickstart;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.samples.http.BusyException;
import dev.stepwell.samples.http.RejectedException;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Scores a ticket's comments, submits a summary job and waits for it. The build generates {@code TicketTriageFlow}. */
@Workflow(input = Ticket.class, maxCalls = 3_000)
@Retry(
        max = 4,
        on = IOException.class,
        abortOn = RejectedException.class,
        backoff = @Backoff(initial = "100ms", max = "2s"),
        retryAfter = "askedFor")
public class TicketTriage {
    private final SupportApi api;

    public TicketTriage(SupportApi api) {
        this.api = api;
    }

    @Step("sentiments")
    @Loop(items = "comments", max = 500, concurrency = 4, tolerate = "50%")
    Sentiment analyze(String comment) throws IOException, InterruptedException {
        return api.score(comment);
    }

    // The loop tolerates failures, so reading its key as a plain List would be a compile error.
    @Step
    String jobId(LoopResult<String, Sentiment> sentiments, Attempt attempt) throws IOException, InterruptedException {
        return api.summarize(sentiments.values(), attempt.idempotencyKey());
    }

    @Step("job")
    @Until(value = "finished", max = 30, every = "200ms")
    Job poll(String jobId) throws IOException, InterruptedException {
        return api.job(jobId);
    }

    boolean finished(Job job) {
        return job.done();
    }

    Optional<Duration> askedFor(BusyException busy) {
        return busy.retryAfter();
    }
}
