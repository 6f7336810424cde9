package dev.stepwell.runtime;

import dev.stepwell.runtime.local.VirtualTime;
import java.time.Duration;
import java.time.Instant;

/**
 * A clock for tests, which drives every wait, timeout and deadline with no real waiting. Time moves when every task of
 * the runs that use it is waiting on it, and then jumps to the next thing that is due. A step takes time by calling
 * {@link #sleep}; while it blocks in any other way, time stands still.
 *
 * <p>The clock cannot see what will complete a {@code CompletionStage}, or when a busy executor will start a task. It
 * gives those half a second of real time before it moves on.
 */
public final class VirtualClock extends VirtualTime {
    /** Makes a clock that shows the start of the year 2000. */
    public VirtualClock() {
        this(Instant.ofEpochSecond(946_684_800));
    }

    /** Makes a clock that shows {@code start}. */
    public VirtualClock(Instant start) {
        super(Duration.between(Instant.EPOCH, start).toNanos());
    }
}
