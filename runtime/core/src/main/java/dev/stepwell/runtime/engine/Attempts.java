package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.BackoffPolicy;
import dev.stepwell.dsl.internal.RetryPolicy;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Timekeeper;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Takes one item, or one undo, through its attempts, its waits and its fallback. */
final class Attempts {
    /** How many exceptions a failure keeps besides the last. */
    private static final int EARLIER_ERRORS = 8;

    private Attempts() {}

    /**
     * Returns the value of a first attempt that simply succeeded, or else an {@link Ending}.
     *
     * @param first the verdict of the first attempt, if that has been made
     */
    static @Nullable Object run(Call<?, ?> call, @Nullable Verdict first) {
        if (first != null) {
            call.span.openAttempt(call).closeAttempt(first);
            return settle(call, first);
        }
        RetryPolicy retry = call.site.policy.retry();
        if (retry != null && retry.within() != null) {
            long start = call.host.now(Moment.ITEM_START, call.path());
            call.retryDeadline = Timekeeper.plus(start, retry.within().toNanos());
        }
        Object answer = attempt(call);
        return answer instanceof Verdict verdict ? settle(call, verdict) : answer;
    }

    /** Leaves the item's value in the call. */
    private static Ending settle(Call<?, ?> call, Verdict first) {
        RetryPolicy retry = call.site.policy.retry();
        Verdict verdict = first;
        Reason reason = first.reason();
        long calls = first.called() ? 1 : 0;
        List<Exception> earlier = List.of();
        while (reason == Reason.CALL_FAILED && retry != null) {
            Reason refusal = awaitRetry(call, retry, verdict.waitNanos());
            if (refusal != null) {
                reason = refusal;
                break;
            }
            call.attempt++;
            Verdict next = Verdict.of(attempt(call));
            reason = next.reason();
            calls += next.called() ? 1 : 0;
            // An attempt that was refused outright leaves the last failure standing.
            if (next.returned() || next.error() != null) {
                earlier = next.succeeded() ? List.of() : remember(earlier, verdict.error());
                verdict = next;
            }
        }
        call.returned = verdict.returned();
        call.value = verdict.value();
        if (verdict.succeeded()) {
            return new Ending(call.index, reason, calls, true, null, List.of());
        }
        Exception error = verdict.error() == null ? stopError(reason) : verdict.error();
        Ending failure = new Ending(call.index, reason, calls, false, error, earlier);
        return verdict.fallsBack() && mayFallBack(call, reason) ? fallBack(call, failure, error) : failure;
    }

    /** Waits, no longer than until the deadline, and returns the stop that ended the wait, or null. */
    static @Nullable Reason pause(Call<?, ?> call, Moment moment, long nanos) {
        return pause(
                call, moment, nanos, call.scope.deadline == Timekeeper.NEVER ? 0 : call.host.now(moment, call.path()));
    }

    /** Returns the exception of a stop that no call threw anything for. */
    static Exception stopError(Reason reason) {
        return reason == Reason.DEADLINE
                ? new TimeoutException(reason.text())
                : new CancellationException(reason.text());
    }

    private static @Nullable Object attempt(Call<?, ?> call) {
        Span outer = call.span;
        if (outer.isSilent()) {
            return perform(call);
        }
        Span span = outer.openAttempt(call);
        call.span = span;
        Object answer = perform(call);
        call.span = outer;
        span.closeAttempt(answer);
        return answer;
    }

    private static @Nullable Object perform(Call<?, ?> call) {
        return call.site instanceof Node<?, ?, ?, ?, ?> node && node.child != null
                ? ChildRun.attempt(call, node.child)
                : call.host.perform(Action.ATTEMPT, call);
    }

    /** Waits for the next attempt, or returns why there is to be none. */
    private static @Nullable Reason awaitRetry(Call<?, ?> call, RetryPolicy retry, long least) {
        if (call.attempt > retry.max()) {
            return Reason.RETRIES_EXHAUSTED;
        }
        if (!admitted(Moment.BACKOFF, call)) {
            return Reason.HALTED;
        }
        long wait = Math.max(least, backoff(call, retry.backoff()));
        boolean timed = Math.min(call.retryDeadline, call.scope.deadline) != Timekeeper.NEVER;
        long now = timed ? call.host.now(Moment.BACKOFF, call.path()) : 0;
        if (Timekeeper.plus(now, wait) > call.retryDeadline) {
            return Reason.RETRY_TIME_EXCEEDED;
        }
        if (retry.budget() != null && call.iterations != null && !call.iterations.spend(retry.budget(), call)) {
            return Reason.BUDGET_SPENT;
        }
        if (wait == 0) {
            return null;
        }
        Reason stop = pause(call, Moment.BACKOFF, wait, now);
        return stop != null || admitted(Moment.RETRY, call) ? stop : Reason.HALTED;
    }

    private static long backoff(Call<?, ?> call, BackoffPolicy backoff) {
        long least = backoff.shortest(call.attempt - 1);
        long most = backoff.longest(call.attempt - 1);
        return least == most ? least : call.scope.run().draw(call.path(), least, most);
    }

    private static @Nullable Reason pause(Call<?, ?> call, Moment moment, long nanos, long now) {
        long left = call.scope.deadline == Timekeeper.NEVER ? Long.MAX_VALUE : call.scope.deadline - now;
        Reason stop = null;
        if (left > 0) {
            call.span.waiting(call, moment == Moment.PAUSE ? FlowEvent.WaitKind.POLL : FlowEvent.WaitKind.RETRY, nanos);
            stop = call.host.sleep(moment, call.path(), Math.min(nanos, left));
        }
        return stop == null && nanos >= left ? Reason.DEADLINE : stop;
    }

    private static boolean admitted(Moment moment, Call<?, ?> call) {
        return call.iterations == null || call.iterations.admitsRetry(moment, call);
    }

    private static List<Exception> remember(List<Exception> earlier, @Nullable Exception error) {
        List<Exception> more = earlier.isEmpty() ? new ArrayList<>(2) : earlier;
        if (error != null && more.size() < EARLIER_ERRORS) {
            more.add(error);
        }
        return more;
    }

    private static boolean mayFallBack(Call<?, ?> call, Reason reason) {
        if (reason == Reason.RETRY_AFTER_TOO_LONG) {
            return call.site.policy.loop() == null;
        }
        return reason != Reason.HALTED && !Progress.isFatal(reason);
    }

    private static Ending fallBack(Call<?, ?> call, Ending failure, Exception error) {
        call.error = error;
        call.retryDeadline = Timekeeper.NEVER;
        call.timeoutAt = Timekeeper.NEVER;
        Verdict verdict = Verdict.of(call.host.perform(Action.FALLBACK, call));
        call.error = null;
        if (verdict.succeeded()) {
            call.span.fellBack(call, error);
            call.value = verdict.value();
            Reason reason = verdict.reason() == Reason.COMPLETED ? Reason.FALLBACK : verdict.reason();
            return new Ending(call.index, reason, failure.attempts(), true, error, List.of());
        }
        boolean threw = verdict.error() != null;
        return new Ending(
                call.index,
                verdict.reason(),
                failure.attempts(),
                false,
                threw ? verdict.error() : error,
                threw ? remember(failure.earlier(), error) : failure.earlier());
    }
}
