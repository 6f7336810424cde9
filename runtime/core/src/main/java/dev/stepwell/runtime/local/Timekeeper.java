package dev.stepwell.runtime.local;

import dev.stepwell.runtime.FlowClock;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A clock as the in-process host needs it: one that also sets alarms and knows who is waiting. */
public abstract sealed class Timekeeper implements FlowClock permits RealTime, VirtualTime {
    /** The time that never comes. */
    public static final long NEVER = Long.MAX_VALUE;

    Timekeeper() {}

    /** Returns the real clock. */
    public static Timekeeper real() {
        return RealTime.INSTANCE;
    }

    /** Returns the time so many nanoseconds later, or {@link #NEVER} if that is too far. */
    public static long plus(long time, long nanos) {
        return time > NEVER - nanos ? NEVER : time + nanos;
    }

    @Override
    public final void sleep(Duration duration) throws InterruptedException {
        sleepUntil(plus(nanos(), Math.max(0, TimeUnit.NANOSECONDS.convert(duration))));
    }

    abstract void sleepUntil(long time) throws InterruptedException;

    /** Is told of each of a run's own waits. */
    void waitBegins(long nanos) {}

    abstract void arm(Alarm alarm);

    /** Returns whether the alarm was taken away before anything could ring it. */
    abstract boolean remove(Alarm alarm);

    /** Lets time pass until the future is done, if this clock must be told; {@code ours} if a run completes it. */
    void idleUntilDone(CompletableFuture<?> future, boolean ours) throws InterruptedException {}

    /** Counts this thread as a task of a run, until it {@linkplain #leave leaves}. */
    void enter() {}

    void leave() {}

    /** Holds time back for a task that is yet to begin, until it is {@linkplain #release released}. */
    void hold(Object task, boolean beginsForCertain) {}

    void release(Object task) {}
}
