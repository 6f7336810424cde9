package dev.stepwell.runtime.local;

import dev.stepwell.dsl.internal.BreakerPolicy;
import dev.stepwell.runtime.FlowClock;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A circuit breaker: pure transitions of one state, applied by compare-and-set. */
public final class Breaker {
    /**
     * Open once {@code failures} reaches the policy's. A trial starts a new cool-down at once, so one that never
     * reports, having been cancelled or lost, cannot hold the breaker open for ever.
     */
    private record State(
            int failures, long openUntil, @Nullable Thread trial) {}

    private static final State HEALTHY = new State(0, 0, null);

    private final int threshold;
    private final long coolDown;
    private final FlowClock clock;
    private final AtomicReference<State> state = new AtomicReference<>(HEALTHY);

    /** Makes a closed breaker. */
    public Breaker(BreakerPolicy policy, FlowClock clock) {
        this.threshold = policy.failures();
        this.coolDown = policy.coolDown().toNanos();
        this.clock = clock;
    }

    /** What the breaker says to a call. */
    public enum Admission {
        /** It is closed. */
        PASS,
        /** Its cool-down is over, and this is the one call to try. */
        TRIAL,
        /** It is open. */
        REFUSE
    }

    /** Returns whether a call may be made now. */
    public Admission admit() {
        for (State seen = current(); seen.failures >= threshold; seen = current()) {
            long now = clock.nanos();
            if (now < seen.openUntil) {
                return Admission.REFUSE;
            }
            if (state.compareAndSet(seen, new State(threshold, now + coolDown, Thread.currentThread()))) {
                return Admission.TRIAL;
            }
        }
        return Admission.PASS;
    }

    /**
     * Counts a call that has ended. One that was admitted before the breaker opened changes nothing.
     *
     * @param sameThread whether this is sure to be the thread that was admitted, by which a trial is known
     */
    public void count(boolean succeeded, boolean sameThread) {
        State seen;
        do {
            seen = current();
            boolean isTrial = seen.trial != null && (!sameThread || seen.trial.equals(Thread.currentThread()));
            if ((succeeded && seen.failures == 0) || (seen.failures >= threshold && !isTrial)) {
                return;
            }
        } while (!state.compareAndSet(seen, succeeded ? HEALTHY : afterFailure(seen)));
    }

    private State afterFailure(State before) {
        return before.failures < threshold - 1
                ? new State(before.failures + 1, 0, null)
                : new State(threshold, clock.nanos() + coolDown, null);
    }

    private State current() {
        return Objects.requireNonNull(state.get());
    }
}
