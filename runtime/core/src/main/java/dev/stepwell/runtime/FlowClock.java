package dev.stepwell.runtime;

import dev.stepwell.runtime.local.Timekeeper;
import java.time.Duration;
import java.time.Instant;

/** The time of a run: the {@linkplain #system() system's}, or a {@link VirtualClock}. */
public sealed interface FlowClock permits Timekeeper {
    /** Returns the real clock. It never goes back, even if the system's time is set back. */
    static FlowClock system() {
        return Timekeeper.real();
    }

    /** Returns the nanoseconds since 1970. */
    long nanos();

    /** Waits for so long, unless the thread is interrupted. */
    void sleep(Duration duration) throws InterruptedException;

    /** Returns the current time. */
    default Instant now() {
        return Instant.ofEpochSecond(0, nanos());
    }
}
