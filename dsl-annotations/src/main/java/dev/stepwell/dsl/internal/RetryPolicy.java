package dev.stepwell.dsl.internal;

import dev.stepwell.dsl.Retry;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values of a {@link Retry}. Exceptions are given by binary name and helpers by method name; null stands for an
 * attribute that is not set.
 *
 * @param narrowSubject whether a helper takes an exception type narrower than {@code Exception}
 */
public record RetryPolicy(
        int max,
        BackoffPolicy backoff,
        List<String> on,
        List<String> abortOn,
        @Nullable String when,
        @Nullable String whenResult,
        @Nullable String retryAfter,
        boolean narrowSubject,
        @Nullable Duration within,
        @Nullable Share budget) {}
