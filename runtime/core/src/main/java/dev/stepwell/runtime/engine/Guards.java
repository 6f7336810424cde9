package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.CircuitOpenException;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Alarm;
import dev.stepwell.runtime.local.Breaker;
import dev.stepwell.runtime.local.Lane;
import dev.stepwell.runtime.local.Limiter;
import dev.stepwell.runtime.local.Timekeeper;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Beyond the seam: calls the user's method behind its circuit breaker, its rate limit, its timeout and the deadline. */
final class Guards {
    /** The least time between two looks at whether a loop has halted, by a call that waits for its turn. */
    private static final long HALT_CHECK_NANOS = 1_000_000_000;

    private Guards() {}

    /** Returns the method's value, a {@link Thrown}, or the {@link Verdict} of a stop. */
    static @Nullable Object call(Call<Object, Object> call, Lane lane) {
        Site<Object, Object, Object> site = call.site;
        long deadline = call.scope.deadline;
        boolean timed = site.timeout != Timekeeper.NEVER || deadline != Timekeeper.NEVER;
        long now = timed || site.limiter != null ? lane.clock().nanos() : 0;
        if (now >= deadline) {
            return Verdict.refused(Reason.DEADLINE);
        }
        Breaker.Admission admission = site.breaker == null ? Breaker.Admission.PASS : site.breaker.admit();
        if (site.limiter != null && admission != Breaker.Admission.REFUSE) {
            long latest = call.attempt == 1 ? deadline : Math.min(deadline, call.retryDeadline);
            long turn = site.limiter.reserve(now, latest);
            if (turn > now) {
                Reason refusal = (turn > latest && latest < deadline)
                        ? Reason.RETRY_TIME_EXCEEDED
                        : awaitTurn(site.limiter, turn, now, call, lane);
                if (refusal != null) {
                    return Verdict.refused(refusal);
                }
                now = lane.clock().nanos();
                // The breaker may have opened while this call stood in line.
                admission = (site.breaker != null && admission == Breaker.Admission.PASS)
                        ? site.breaker.admit()
                        : admission;
            }
        }
        if (admission == Breaker.Admission.REFUSE) {
            return new Thrown(new CircuitOpenException(site.policy.name()), Thrown.Kind.BREAKER_OPEN);
        }
        return timed ? callInTime(call, lane, now) : site.call(call.arguments, call);
    }

    /** Waits for a turn, or for the deadline if that comes first, and returns why no call is to be made, or null. */
    private static @Nullable Reason awaitTurn(Limiter limiter, long turn, long now, Call<?, ?> call, Lane lane) {
        long nanos = Math.min(turn, call.scope.deadline) - now;
        call.span.waiting(call, FlowEvent.WaitKind.RATE_LIMIT, nanos);
        BooleanSupplier needed = () -> call.iterations == null || !call.iterations.progress.halted;
        Reason refusal = lane.sleep(nanos, Math.max(limiter.interval(), HALT_CHECK_NANOS), needed);
        if (refusal == null) {
            refusal = needed.getAsBoolean() ? UserCode.stopBefore(call, lane) : Reason.HALTED;
        }
        if (refusal != null && turn <= call.scope.deadline) {
            limiter.giveBack(turn, lane.clock().nanos());
        }
        return refusal;
    }

    private static @Nullable Object callInTime(Call<Object, Object> call, Lane lane, long now) {
        Site<Object, Object, Object> site = call.site;
        call.timeoutAt = site.timeout == Timekeeper.NEVER ? Timekeeper.NEVER : Timekeeper.plus(now, site.timeout);
        Object value;
        boolean late;
        Alarm alarm = lane.alarm(Math.min(call.timeoutAt, call.scope.deadline));
        try {
            value = site.call(call.arguments, call);
        } finally {
            late = alarm.disarm();
        }
        if (!late) {
            return value;
        }
        return call.scope.deadline <= call.timeoutAt
                ? Verdict.failed(Reason.DEADLINE, true, null)
                : Thrown.timedOut(site, value);
    }
}
