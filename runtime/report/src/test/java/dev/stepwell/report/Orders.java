package dev.stepwell.report;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.FlowListener;
import java.io.IOException;
import java.util.List;

/** A loop of subflows whose calls are undone when the last step fails. */
@Workflow(input = Orders.Input.class)
class Orders {
    record Input(List<String> orders) {}

    @Workflow(input = Shipping.Input.class)
    static class Shipping {
        record Input(List<Integer> parcels) {}

        @Step
        @Loop(items = "parcels", max = 5)
        @RateLimit("1/s")
        @Retry(max = 1, backoff = @Backoff(initial = "3s", jitter = Jitter.NONE))
        @Undo("cancel")
        String book(int parcel, Attempt attempt) throws IOException {
            if (parcel == 2 && attempt.number() == 1) {
                throw new IOException();
            }
            return "label";
        }

        void cancel(String label) {}
    }

    static OrdersFlow flow(FlowListener listener) {
        return new OrdersFlow(new Orders(), new Orders_ShippingFlow(new Shipping()), Scoring.options(listener));
    }

    @Step
    @Loop(items = "orders", max = 5)
    @Subflow(Shipping.class)
    Shipping.Input ship(String order) {
        return new Shipping.Input(List.of(1, 2));
    }

    @Step
    void charge() {
        throw new IllegalStateException("card 4111 declined");
    }
}
