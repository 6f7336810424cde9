package golden;

import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.While;
import dev.stepwell.dsl.Workflow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paging, and a subflow for each item. */
@Workflow(input = Backlog.Query.class, deadline = "1h30m")
public interface Backlog {
    record Query(Page first) {}

    record Page(List<String> ids, @Nullable String next) {}

    @Step("pages")
    @While(value = "hasNext", from = "first", max = 20, every = "100ms", upTo = "1s", collect = true)
    Page fetch(@Previous Page page);

    boolean hasNext(Page page);

    @Step
    List<String> ids(List<Page> pages);

    @Step("jobs")
    @Loop(items = "ids", max = 50, tolerate = "10%", concurrency = 4)
    @Subflow(TicketTriage.class)
    TicketTriage.Ticket triage(String id, @Index int position);
}
