package shop;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Workflow;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Workflow(input = Order.class, maxCalls = 10_000)
public class Checkout {
    @Step("holds")
    @Loop(items = "lines", max = 50)
    @Subflow(Reservation.class)
    Line reserve(Line line) {
        return line;
    }

    @Step
    @RateLimit(value = "20/s", name = "warehouse")
    String label(
            String id, @Key("customer.address.city") CharSequence city, List<String> holds, @Nullable String coupon) {
        return id + city + holds + coupon;
    }
}
