package golden;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import java.io.IOException;
import java.util.List;

/** A loop with retries, a plain call and a poll. */
@Workflow(input = TicketTriage.Ticket.class, maxCalls = 2_500)
public interface TicketTriage {
    record Ticket(String id, List<String> comments) {}

    record Job(boolean done) {}

    @Step("sentiments")
    @Loop(items = "comments", max = 500)
    @Retry(max = 3, backoff = @Backoff(initial = "1s", multiplier = 2, max = "60s"))
    Double analyze(String comment) throws IOException;

    @Step
    String jobId(String id, List<Double> sentiments) throws IOException;

    @Step("job")
    @Until(value = "finished", max = 30, every = "2s")
    Job poll(String jobId) throws IOException;

    boolean finished(Job job);
}
