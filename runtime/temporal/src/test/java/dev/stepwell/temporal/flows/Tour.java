package dev.stepwell.temporal.flows;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import java.util.List;

/** One of each kind of command, for the recorded histories. Changing it outdates them. */
@Workflow(input = Cart.class, deadline = "1h")
public record Tour(Shop shop) {
    @Step(parallel = "first")
    @Retry(max = 1, within = "10m", backoff = @Backoff(initial = "20ms"))
    @Fallback("spare")
    String quote() throws Exception {
        return shop.call("quote");
    }

    String spare(Exception error) {
        return "spare";
    }

    @Step(parallel = "first")
    @Subflow(Checkout.class)
    Cart order(List<String> items) {
        return new Cart("bob", items);
    }

    @Step
    @Until(value = "done", max = 3, every = "10ms")
    int poll(@Index int index) {
        return index;
    }

    boolean done(int index) {
        return index == 1;
    }

    @Step
    String ship(String order) throws Exception {
        return shop.call("ship");
    }

    @Step(always = true)
    void tidy() throws Exception {
        shop.call("tidy");
    }
}
