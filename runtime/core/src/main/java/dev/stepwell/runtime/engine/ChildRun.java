package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.ChildInput;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Timekeeper;
import org.jspecify.annotations.Nullable;

/** One attempt of a subflow step: its method, a run of the child, and the helpers that test what came of it. */
final class ChildRun {
    private ChildRun() {}

    /** Returns the child's output, or a {@link Verdict}. */
    static <In extends @Nullable Object, R extends FlowResult> @Nullable Object attempt(
            Call<?, ?> call, AbstractFlow<In, ?, R> child) {
        Object answer = call.host.perform(Action.ENTER_CHILD, call);
        if (!(answer instanceof ChildInput entry)) {
            return answer;
        }
        Scope outer = call.scope;
        CallPath path = call.path();
        long timeoutAt = call.site.timeout == Timekeeper.NEVER
                ? Timekeeper.NEVER
                : Timekeeper.plus(call.host.now(Moment.CHILD_START, path), Math.max(0, entry.nanosLeft()));
        long latest = Math.min(outer.deadline, timeoutAt);
        Scope scope = Scope.open(outer.run, call.host, path, child.name, latest, child.deadline, call.span);
        R result = child.runIn(scope, Erased.cast(entry.input()));
        call.ledger = Ledger.merge(call.ledger, scope.ledger);
        Failure failure = scope.failure;
        if (failure == null) {
            Object output = child.output(result);
            return call.site.testsValues || call.site.breaker != null
                    ? judge(Action.JUDGE_CHILD, call, output, null)
                    : output;
        }
        Exception error = new FlowException(failure, outer.run.id(), result);
        boolean late = failure.reason() == Reason.DEADLINE;
        if (late ? scope.deadline == outer.deadline : failure.reason().stopsRun()) {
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
