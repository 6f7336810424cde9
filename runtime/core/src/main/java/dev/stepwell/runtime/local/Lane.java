package dev.stepwell.runtime.local;

import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One thread's part in a run: its clock, and whether it is to stop. Forks and shields nest lanes, and a stop travels
 * down to the innermost ones, whose threads it interrupts.
 *
 * <p>The lane that a flow is built with serves all its plain runs at once. Nothing but an interrupt can stop those, so
 * it is never changed.
 */
public final class Lane {
    private enum Kind {
        SHARED,
        OPEN,
        SHIELD
    }

    final Timekeeper clock;
    final @Nullable Executor executor;

    private final Kind kind;
    private final Reason onInterrupt;

    /** The outermost fork around this lane, short of a shield. An interrupt of any of its threads stops it all. */
    private final @Nullable Lane fork;

    private volatile @Nullable Reason stop;

    /** Whether it has been suspended, which a shield must learn even if a cancellation came first. */
    private boolean suspended;

    private @Nullable Thread thread;
    private final List<Lane> inner = new ArrayList<>(0);

    private Lane(Timekeeper clock, @Nullable Executor executor, Kind kind, Reason onInterrupt, @Nullable Lane fork) {
        this.clock = clock;
        this.executor = executor;
        this.kind = kind;
        this.onInterrupt = onInterrupt;
        this.fork = fork;
    }

    /** Returns the lane for all plain runs with these options. */
    public static Lane shared(RunOptions options) {
        return new Lane(
                (Timekeeper) options.clock(), options.executor().orElse(null), Kind.SHARED, Reason.CANCELLED, null);
    }

    /** Returns a lane for one run, which can be {@linkplain #stop stopped} and gives an interrupt this meaning. */
    public Lane stoppable(Reason onInterrupt) {
        return new Lane(clock, executor, Kind.OPEN, onInterrupt, null);
    }

    /** Returns the clock. */
    public FlowClock clock() {
        return clock;
    }

    /** Returns why the current thread is to start nothing more, or null if it may go on. */
    public @Nullable Reason stopReason() {
        return goesOn() ? null : noticeStop();
    }

    /** Returns whether there is no {@link #stopReason}. */
    public boolean goesOn() {
        return stop == null && !Thread.currentThread().isInterrupted();
    }

    /** Stops this lane, from any thread. Only {@link Reason#SUSPENDED} gets through a shield. */
    public synchronized void stop(Reason reason) {
        suspended |= reason == Reason.SUSPENDED;
        boolean first = stop == null;
        if (first) {
            stop = reason;
        }
        for (Lane lane : inner) {
            lane.inherit(reason);
        }
        if (first && inner.isEmpty() && thread != null) {
            thread.interrupt();
        }
    }

    /** Waits, and returns why the wait was cut short, or null if it was not. */
    public @Nullable Reason sleep(long nanos) {
        return sleep(nanos, nanos, () -> true);
    }

    /** Does the same, and gives up when the wait is no longer needed, which it asks after every {@code slice}. */
    public @Nullable Reason sleep(long nanos, long slice, BooleanSupplier needed) {
        if (stopReason() == null) {
            clock.waitBegins(nanos);
            long now = clock.nanos();
            long end = Timekeeper.plus(now, nanos);
            try {
                for (; now < end && needed.getAsBoolean(); now = clock.nanos()) {
                    clock.sleepUntil(Math.min(end, Timekeeper.plus(now, slice)));
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
        return stopReason();
    }

    /** Sets an alarm for the current thread, which must disarm it. */
    public Alarm alarm(long time) {
        if (time == Timekeeper.NEVER) {
            return Alarm.NONE;
        }
        Alarm alarm = new Alarm(clock, time, Thread.currentThread());
        clock.arm(alarm);
        return alarm;
    }

    /** Counts the current thread as a task of a run, which holds a virtual clock back, until it {@link #leave}s. */
    public void enter() {
        clock.enter();
    }

    /** Ends what {@link #enter} began. */
    public void leave() {
        clock.leave();
    }

    /** Runs the body as this lane's thread, which a stop interrupts. That interrupt does not outlive the body. */
    public <T extends @Nullable Object> T occupy(Supplier<T> body) {
        synchronized (this) {
            thread = Thread.currentThread();
        }
        enter();
        try {
            return body.get();
        } finally {
            synchronized (this) {
                thread = null;
                if (stop != null) {
                    Thread.interrupted();
                }
            }
            leave();
        }
    }

    /** Runs the body on this thread, out of reach of a cancellation and with the interrupt flag put aside. */
    public <T extends @Nullable Object> T shielded(Function<Lane, T> body) {
        Lane shield = nest(new Lane(clock, executor, Kind.SHIELD, onInterrupt, null));
        if (stopReason() == Reason.SUSPENDED) {
            shield.stop(Reason.SUSPENDED);
        }
        boolean interrupted = Thread.interrupted();
        try {
            return shield.occupy(() -> body.apply(shield));
        } finally {
            close(shield);
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Runs the task on another thread. */
    public void spawn(Runnable task) {
        // A fresh object, because a task may be spawned many times.
        Object ticket = new Object();
        Runnable counted = () -> {
            enter();
            clock.release(ticket);
            try {
                task.run();
            } finally {
                leave();
            }
        };
        clock.hold(ticket, executor == null);
        try {
            if (executor == null) {
                Workers.execute(counted);
            } else {
                executor.execute(counted);
            }
        } catch (RuntimeException | Error e) {
            clock.release(ticket);
            throw e;
        }
    }

    /** Opens a lane inside this one: a fork's, or inside that a worker's. It must be {@linkplain #close closed}. */
    Lane open(boolean worker) {
        return nest(new Lane(clock, executor, Kind.OPEN, onInterrupt, worker && fork == null ? this : fork));
    }

    void close(Lane lane) {
        if (kind != Kind.SHARED) {
            synchronized (this) {
                inner.remove(lane);
            }
        }
    }

    /** Returns whether this lane was stopped, as against its thread being interrupted. */
    boolean isStopped() {
        return stop != null;
    }

    /** Stops this lane and the forks around it, because one of their threads was interrupted. */
    void interrupted() {
        (fork == null ? this : fork).stop(onInterrupt);
    }

    private Reason noticeStop() {
        if (stop == null && fork != null) {
            interrupted();
        }
        Reason reason = stop;
        return reason == null ? onInterrupt : reason;
    }

    private Lane nest(Lane lane) {
        if (kind != Kind.SHARED) {
            synchronized (this) {
                inner.add(lane);
                Reason reason = stop;
                if (reason != null) {
                    lane.inherit(reason);
                }
                if (suspended) {
                    lane.stop(Reason.SUSPENDED);
                }
            }
        }
        return lane;
    }

    private void inherit(Reason reason) {
        if (kind != Kind.SHIELD || reason == Reason.SUSPENDED) {
            stop(reason);
        }
    }
}
