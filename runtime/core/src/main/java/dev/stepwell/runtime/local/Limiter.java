package dev.stepwell.runtime.local;

import dev.stepwell.dsl.internal.Durations;
import dev.stepwell.dsl.internal.LimitPolicy;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;

/** Spaces calls evenly by handing out times, after the generic cell rate algorithm. */
public final class Limiter {
    private final LimitPolicy policy;
    private final long interval;
    private final long headStart;

    /** When the next call would be due if there were no bursts. */
    private final AtomicLong due = new AtomicLong(Long.MIN_VALUE);

    /** The turns that were given back and are not the last. */
    private final TreeSet<Long> unused = new TreeSet<>();

    /** Makes a limiter that lets a whole burst pass. */
    public Limiter(LimitPolicy policy) {
        this.policy = policy;
        this.interval = policy.rate().intervalNanos();
        this.headStart = Math.min(policy.burst() - 1, Durations.LONGEST.toNanos() / interval) * interval;
    }

    /** Returns the limit. */
    public LimitPolicy policy() {
        return policy;
    }

    /** Returns the time at which the next call may start, and takes that turn unless it is after {@code latest}. */
    public long reserve(long now, long latest) {
        while (true) {
            long seen = due.get();
            long slot = Math.max(seen, now);
            long start = Math.max(now, slot - headStart);
            if (start > latest || due.compareAndSet(seen, Timekeeper.plus(slot, interval))) {
                return start;
            }
        }
    }

    /** Gives back a turn that lay in the future. Others can use it once every later turn has been given back too. */
    public synchronized void giveBack(long turn, long now) {
        unused.headSet(now).clear();
        unused.add(turn);
        long seen = due.get();
        while (unused.remove(seen - interval - headStart) && due.compareAndSet(seen, seen - interval)) {
            seen -= interval;
        }
    }

    /** Returns the nanoseconds from one turn to the next. */
    public long interval() {
        return interval;
    }
}
