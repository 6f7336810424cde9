package dev.stepwell.dsl.internal;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Jitter;
import java.time.Duration;

/** The waits between calls, as {@link Backoff} describes them. All results are in nanoseconds. */
public record BackoffPolicy(Duration initial, double multiplier, Duration max, Jitter jitter) {
    /** The waits of a bare {@code @Backoff}. */
    public static final BackoffPolicy DEFAULT =
            new BackoffPolicy(Duration.ofSeconds(1), 2, Duration.ofSeconds(60), Jitter.PROPORTIONAL);

    /** Returns the least wait before retry {@code n}, from 0. */
    public long shortest(int n) {
        long base = base(n);
        if (jitter == Jitter.FULL) {
            return 0;
        }
        return jitter == Jitter.PROPORTIONAL ? base - base / 2 : base;
    }

    /** Returns the greatest wait before retry {@code n}, from 0. It never falls as {@code n} grows. */
    public long longest(int n) {
        long base = base(n);
        if (jitter == Jitter.ADDITIVE) {
            return 2 * base;
        }
        return jitter == Jitter.PROPORTIONAL ? Math.min(base + base / 2, max.toNanos()) : base;
    }

    private long base(int n) {
        // Math.round saturates, so an infinite power ends at the cap.
        return initial.isZero() ? 0 : Math.min(Math.round(initial.toNanos() * Math.pow(multiplier, n)), max.toNanos());
    }
}
