package dev.stepwell.runtime.local;

import dev.stepwell.runtime.VirtualClock;
import java.time.Duration;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Time that jumps ahead whenever every task is waiting. */
public abstract sealed class VirtualTime extends Timekeeper permits VirtualClock {
    private static final long GRACE_NANOS = 500_000_000;
    private static final long GRACE_POLL_MILLIS = 20;

    private record Waiter(long until, @Nullable Future<?> future) {}

    private final long start;
    private long now;
    private final Map<Thread, Integer> tasks = new HashMap<>();
    private final Map<Thread, Waiter> waiters = new HashMap<>();
    private final AlarmQueue alarms = new AlarmQueue();
    private final WaitLog waits = new WaitLog();

    /** What holds time back, with the real time at which it no longer does. */
    private final IdentityHashMap<Object, Long> holds = new IdentityHashMap<>();

    /** Starts at so many nanoseconds since 1970. */
    protected VirtualTime(long start) {
        this.start = start;
        this.now = start;
    }

    @Override
    public final synchronized long nanos() {
        return now;
    }

    /** Returns the time that has passed on this clock. */
    public final synchronized Duration elapsed() {
        return Duration.ofNanos(now - start);
    }

    /** Returns the waits above zero that retries, polls and rate limits have begun, in order. */
    public final synchronized List<Duration> waits() {
        return waits.snapshot();
    }

    @Override
    final void sleepUntil(long time) throws InterruptedException {
        block(new Waiter(time, null));
    }

    @Override
    final synchronized void waitBegins(long nanos) {
        waits.add(nanos);
    }

    @Override
    final synchronized void arm(Alarm alarm) {
        alarms.add(alarm);
    }

    @Override
    final synchronized boolean remove(Alarm alarm) {
        return alarms.remove(alarm);
    }

    @Override
    final void idleUntilDone(CompletableFuture<?> future, boolean ours) throws InterruptedException {
        Waiter waiter = new Waiter(NEVER, future);
        if (!ours) {
            hold(waiter, false);
        }
        var unused = future.whenComplete((value, error) -> release(waiter));
        try {
            block(waiter);
        } finally {
            release(waiter);
        }
    }

    @Override
    final synchronized void enter() {
        tasks.merge(Thread.currentThread(), 1, Integer::sum);
    }

    @Override
    final synchronized void leave() {
        tasks.computeIfPresent(Thread.currentThread(), (thread, depth) -> depth == 1 ? null : depth - 1);
        notifyAll();
    }

    @Override
    final synchronized void hold(Object task, boolean beginsForCertain) {
        holds.put(task, beginsForCertain ? NEVER : real().nanos() + GRACE_NANOS);
        notifyAll();
    }

    @Override
    final synchronized void release(Object task) {
        holds.remove(task);
        notifyAll();
    }

    private synchronized void block(Waiter waiter) throws InterruptedException {
        waiters.put(Thread.currentThread(), waiter);
        try {
            while (!Thread.interrupted()) {
                if (isOver(waiter)) {
                    return;
                }
                if (!advance()) {
                    wait(holds.isEmpty() ? 0 : GRACE_POLL_MILLIS);
                }
            }
            throw new InterruptedException();
        } finally {
            waiters.remove(Thread.currentThread());
            if (!tasks.containsKey(Thread.currentThread())) {
                // No later wait or leave of this thread will prompt the others.
                notifyAll();
            }
        }
    }

    private boolean isOver(Waiter waiter) {
        return waiter.until <= now || (waiter.future != null && waiter.future.isDone());
    }

    /** Moves to the next thing that is due, if nothing can happen before it. */
    private boolean advance() {
        holds.values().removeIf(expiry -> expiry <= real().nanos());
        if (!holds.isEmpty() || !waiters.keySet().containsAll(tasks.keySet())) {
            return false;
        }
        long next = alarms.nextTime();
        for (Map.Entry<Thread, Waiter> entry : waiters.entrySet()) {
            if (entry.getKey().isInterrupted() || isOver(entry.getValue())) {
                return false;
            }
            next = Math.min(next, entry.getValue().until);
        }
        if (next == NEVER) {
            return false;
        }
        now = Math.max(now, next);
        for (Alarm due = alarms.pollDue(now); due != null; due = alarms.pollDue(now)) {
            due.ring();
        }
        notifyAll();
        return true;
    }
}
