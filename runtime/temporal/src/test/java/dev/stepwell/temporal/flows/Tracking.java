package dev.stepwell.temporal.flows;

import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import java.util.Optional;

/** A poll that ends with its {@code count}th call. */
@Workflow(input = Tracking.Parcel.class)
public record Tracking() {
    public record Parcel(int count) {}

    @Step
    @Until(value = "arrived", max = 1_000_000)
    int position(@Previous Optional<Integer> before) {
        return before.orElse(0) + 1;
    }

    boolean arrived(int position, int count) {
        return position == count;
    }
}
