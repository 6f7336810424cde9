package dev.stepwell.dsl.internal;

import dev.stepwell.dsl.RateLimit;
import org.jspecify.annotations.Nullable;

/** The values of a {@link RateLimit}; {@code name} is null for a limiter that the step has to itself. */
public record LimitPolicy(Rate rate, int burst, @Nullable String name) {
    /** Returns whether both let the same calls pass, however their rates are spelled. */
    public boolean agreesWith(LimitPolicy other) {
        return rate.intervalNanos() == other.rate.intervalNanos() && burst == other.burst;
    }
}
