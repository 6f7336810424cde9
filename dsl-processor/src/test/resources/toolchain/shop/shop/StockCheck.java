package shop;

import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;

@Workflow(input = StockCheck.Query.class)
public class StockCheck {
    public record Query(String item) {}

    @Step
    @Retry(max = 3)
    @RateLimit(value = "20/s", name = "warehouse")
    int count(String item) {
        return item.length();
    }
}
