package dev.stepwell.samples.http;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The service cannot answer now (429 or 5xx), but may later. */
public final class BusyException extends IOException {
    private static final long serialVersionUID = 1;

    private final @Nullable Duration retryAfter;

    public BusyException(String message, @Nullable Duration retryAfter) {
        super(message);
        this.retryAfter = retryAfter;
    }

    /** Returns the wait that the service asked for. */
    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }
}
