package dev.stepwell.dsl.internal;

import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.OnMax;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.While;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The values of a {@link Loop}, {@link While} or {@link Until}; null stands for an attribute that is not set.
 *
 * @param condition the helper that ends the loop
 * @param previous whether the step or a helper has a {@link Previous} parameter
 * @param pause the pauses between calls, as a backoff without jitter
 */
public record LoopPolicy(
        Kind kind,
        int max,
        @Nullable String items,
        @Nullable String condition,
        @Nullable String from,
        boolean previous,
        @Nullable Share tolerate,
        int concurrency,
        BackoffPolicy pause,
        boolean collect,
        OnMax onMax) {

    /** The most items in flight in one loop. Before JDK 21, each takes a thread of the operating system. */
    public static final int MOST_CONCURRENCY = 10_000;

    /** Which annotation the loop has. */
    public enum Kind {
        /** {@link Loop}. */
        ITEMS,
        /** {@link While}. */
        WHILE,
        /** {@link Until}. */
        UNTIL
    }

    /** Returns the pauses that start at {@code every} and double as far as {@code upTo}. */
    public static BackoffPolicy pause(Duration every, Duration upTo) {
        return new BackoffPolicy(every, 2, upTo, Jitter.NONE);
    }
}
