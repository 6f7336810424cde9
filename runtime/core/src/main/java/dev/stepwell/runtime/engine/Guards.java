package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.CircuitOpenException;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Alarm;
import dev.stepwell.runtime.local.Lane;
import dev.stepwell.runtime.local.Timekeeper;
import org.jspecify.annotations.Nullable;

/** Beyond the seam: calls the user's method behind its circuit breaker, its rate limit, its timeout and the deadline. */
final class Guards {
    private Guards() {}

    /** Returns the method's value, a {@link Thrown}, or the {@link Verdict} of a stop. */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable Object call(
            Site<A, I, T> site, A arguments, Call<I, T> call, Lane lane) {
        long deadline = call.scope.deadline;
        boolean timed = site.timeout != Timekeeper.NEVER || deadline != Timekeeper.NEVER;
        long now = timed || site.limiter != null ? lane.clock().nanos() : 0;
        if (now >= deadline) {
            return Verdict.refused(Reason.DEADLINE);
        }
        if (site.breaker != null && !site.breaker.admits()) {
            return new Thrown(new CircuitOpenException(site.policy.name()), Thrown.Kind.BREAKER_OPEN);
        }
        if (site.limiter != null) {
            long latest = call.attempt == 1 ? deadline : Math.min(deadline, call.retryDeadline);
            long turn = site.limiter.reserve(now, latest);
            if (turn > now) {
                Reason refusal = turn > latest && latest < deadline
                        ? Reason.RETRY_TIME_EXCEEDED
                        : awaitTurn(call, lane, Math.min(turn, deadline) - now);
                if (refusal != null) {
                    return Verdict.refused(refusal);
                }
                now = lane.clock().nanos();
            }
        }
        return timed ? callInTime(site, arguments, call, lane, now) : site.call(arguments, call);
    }

    private static @Nullable Reason awaitTurn(Call<?, ?> call, Lane lane, long nanos) {
        call.span.waiting(call, FlowEvent.WaitKind.RATE_LIMIT, nanos);
        Reason stop = lane.sleep(nanos);
        if (stop == null) {
            stop = UserCode.stopBefore(call, lane);
        }
        return (stop == null && call.iterations != null && call.iterations.progress.halted) ? Reason.HALTED : stop;
    }

    private static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable
            Object callInTime(Site<A, I, T> site, A arguments, Call<I, T> call, Lane lane, long now) {
        long timeoutAt = site.timeout == Timekeeper.NEVER ? Timekeeper.NEVER : Timekeeper.plus(now, site.timeout);
        // Only these read it, and the others' call may be one that threads share.
        if (site.policy.takesAttempt() || site.node().child != null) {
            call.timeoutAt = timeoutAt;
        }
        Object value;
        boolean late;
        Alarm alarm = lane.alarm(Math.min(timeoutAt, call.scope.deadline));
        try {
            value = site.call(arguments, call);
        } finally {
            late = alarm.disarm();
        }
        if (!late) {
            return value;
        }
        return call.scope.deadline <= timeoutAt
                ? Verdict.failed(Reason.DEADLINE, true, null)
                : Thrown.timedOut(site, value);
    }
}
