package dev.stepwell.temporal.flows;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;

/** A loop with undos, then a call with retries. */
@Workflow(input = Cart.class)
public record Checkout(Shop shop) {
    @Step("holds")
    @Loop(items = "items", max = 20_000, concurrency = 4)
    @Undo("release")
    String hold(String item) throws Exception {
        return shop.call(item);
    }

    void release(String hold, String item) throws Exception {
        shop.call("release " + item);
    }

    @Step("receipt")
    @Retry(max = 3, backoff = @Backoff(initial = "10ms"))
    String pay(String customer, Attempt attempt) throws Exception {
        shop.call("key " + attempt.idempotencyKey());
        return shop.call("pay");
    }
}
