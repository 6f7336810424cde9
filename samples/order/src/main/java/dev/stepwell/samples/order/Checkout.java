package dev.stepwell.samples.order;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.samples.http.BusyException;
import dev.stepwell.samples.http.RejectedException;
import dev.stepwell.samples.http.TextClient;
import java.io.IOException;
import java.util.Optional;

/** Reserves, charges and ships. If any of that fails, the charge is refunded and the reservations are released. */
@Workflow(input = Order.class)
@Retry(max = 2, abortOn = RejectedException.class, backoff = @Backoff(initial = "100ms"))
public record Checkout(TextClient shop) {
    @Step("reservations")
    @Loop(items = "products", max = 50, tolerate = "0")
    @Undo("release")
    String reserve(String product, Attempt attempt) throws IOException, InterruptedException {
        return shop.postOnce("/reserve", product, attempt.idempotencyKey());
    }

    @Step("payment")
    @Timeout("10s")
    @Undo("refund")
    String charge(String id, long cents, Attempt attempt) throws IOException, InterruptedException {
        return shop.postOnce("/charge", id + " " + cents, attempt.idempotencyKey());
    }

    @Step("shipment")
    String ship(String address, Attempt attempt) throws IOException, InterruptedException {
        return shop.postOnce("/ship", address, attempt.idempotencyKey());
    }

    @Retry(max = 5, on = BusyException.class, backoff = @Backoff(initial = "100ms"))
    void release(String reservation, Attempt attempt) throws IOException, InterruptedException {
        shop.postOnce("/release", reservation, attempt.idempotencyKey());
    }

    // A charge that failed or timed out may still have gone through. Taking an Optional gets it refunded too.
    @Retry(max = 5, on = BusyException.class, backoff = @Backoff(initial = "100ms"))
    void refund(Optional<String> receipt, String id, Attempt attempt) throws IOException, InterruptedException {
        shop.postOnce("/refund", id, attempt.idempotencyKey());
    }
}
