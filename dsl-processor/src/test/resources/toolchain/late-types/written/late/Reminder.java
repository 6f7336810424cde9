package late;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;

/** Generated types in annotations alone. */
public class Reminder {
    @Step
    @Retry(max = Limits.RETRIES, on = Overdue.class, backoff = @Backoff(initial = Limits.PAUSE))
    void send() throws Exception {}
}
