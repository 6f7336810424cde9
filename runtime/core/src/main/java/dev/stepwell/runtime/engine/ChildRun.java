package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.ChildInput;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Timekeeper;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One attempt of a subflow step: its method, a run of the child, and the helpers that test what came of it. */
final class ChildRun {
    private ChildRun() {}

    /** Returns the child's output, or a {@link Verdict}. */
    static @Nullable Object attempt(Call<?, ?> call, AbstractFlow<?, ?, ?> child) {
        Object answer = call.host.perform(Action.ENTER_CHILD, call);
        if (!(answer instanceof ChildInput entry)) {
            return answer;
        }
        long timeoutAt = call.site.timeout == Timekeeper.NEVER
                ? Timekeeper.NEVER
                : Timekeeper.plus(call.host.now(Moment.CHILD_START, call.path()), Math.max(0, entry.nanosLeft()));
        Scope scope = Scope.ofChild(call, child, Math.min(call.scope.deadline, timeoutAt));
        return conclude(call, scope, within(scope, () -> child.runAsChild(scope, entry.input())), timeoutAt);
    }

    /** Runs a child's steps and closes its streams. It returns null if they were {@linkplain Scope#breakOff broken off}. */
    static @Nullable Object within(Scope scope, Supplier<@Nullable Object> steps) {
        try {
            return steps.get();
        } catch (RuntimeException e) {
            scope.breakOff(e);
            return null;
        } finally {
            scope.closeStreams();
        }
    }

    /** Ends an {@link #attempt} whose child's steps have run, from what {@link AbstractFlow#runAsChild} gave. */
    static @Nullable Object conclude(Call<?, ?> call, Scope scope, @Nullable Object given, long timeoutAt) {
        scope.finish();
        call.ledger = Ledger.merge(call.ledger, scope.ledger);
        Failure failure = scope.failure;
        if (failure == null) {
            return call.site.testsValues || call.site.breaker != null
                    ? judge(Action.JUDGE_CHILD, call, given, null)
                    : given;
        }
        Exception error = scope.exception(given instanceof FlowResult result ? scope.describeIn(result) : null);
        boolean late = failure.reason() == Reason.DEADLINE;
        if (late ? scope.deadline == call.scope.deadline : failure.reason().stopsRun()) {
            return Verdict.failed(failure.reason(), true, error);
        }
        return judge(
                late && scope.deadline == timeoutAt ? Action.TIME_OUT_CHILD : Action.JUDGE_CHILD, call, null, error);
    }

    private static @Nullable Object judge(
            Action action, Call<?, ?> call, @Nullable Object output, @Nullable Exception error) {
        call.value = output;
        call.error = error;
        Object answer = call.host.perform(action, call);
        call.value = null;
        call.error = null;
        return answer;
    }
}
