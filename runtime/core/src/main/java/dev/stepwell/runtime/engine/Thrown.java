package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.Durations;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** An attempt's exception, on its way to the {@link Judge}. It never crosses the seam. */
record Thrown(Exception error, Kind kind) {
    enum Kind {
        BY_CALL,
        TIMED_OUT,
        BREAKER_OPEN
    }

    static Thrown timedOut(Site<?, ?, ?> site, @Nullable Object late) {
        Duration limit = Objects.requireNonNull(site.policy.timeout());
        Exception timeout =
                new TimeoutException("'" + site.policy.name() + "' took longer than " + Durations.format(limit));
        // Not as the cause: it is usually an InterruptedException, which would read as a cancellation.
        if (late instanceof Thrown thrown) {
            timeout.addSuppressed(thrown.error);
        }
        return new Thrown(timeout, Kind.TIMED_OUT);
    }
}
