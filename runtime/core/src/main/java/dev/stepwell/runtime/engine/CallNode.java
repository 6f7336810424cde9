package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.data.FirstTry;
import dev.stepwell.runtime.data.OutcomeData;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Summary;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Lane;
import org.jspecify.annotations.Nullable;

/**
 * A step without a loop.
 *
 * @param <K> the keys that it needs
 * @param <A> what the call needs of them
 * @param <T> its value
 */
public abstract class CallNode<K extends @Nullable Object, A extends @Nullable Object, T extends @Nullable Object>
        extends Node<K, A, Void, T, Outcome<T>> {
    /**
     * Stands for the first attempt of every run, if nothing about the step could tell one run from another. That
     * attempt is then made before any state of the run exists, and a success never needs any.
     */
    private final @Nullable Call<Void, T> anyFirstAttempt;

    /** Makes a step that calls a method. */
    protected CallNode(StepPolicy policy, Wiring wiring) {
        this(policy, wiring, null);
    }

    /** Makes a step that runs a child flow. */
    @SuppressWarnings("this-escape") // The call only keeps the reference.
    protected CallNode(StepPolicy declared, Wiring wiring, @Nullable AbstractFlow<?, ?, ?> child) {
        super(declared, wiring, child);
        boolean needsRun = prepares
                || testsValues
                || undo != null
                || policy.takesAttempt()
                || policy.control().always()
                || !direct
                || (guarded && wiring.options.clock() != FlowClock.system());
        this.anyFirstAttempt = needsRun ? null : new Call<>(this, Scope.ofNoRun(this), wiring.host, null);
    }

    @Override
    final @Nullable Object begin(K keys, Lane lane) {
        return (anyFirstAttempt == null || guarded)
                ? Thrown.NOT_BEGUN
                : Performer.begin(this, plainArguments(keys), anyFirstAttempt, lane);
    }

    @Override
    final Outcome<T> firstTry(@Nullable Object value) {
        return new FirstTry<T>(Erased.cast(value));
    }

    @Override
    final Outcome<T> finishIn(Scope scope, K keys, @Nullable Object begun) {
        if (anyFirstAttempt == null || scope.directLane == null) {
            return super.finishIn(scope, keys, begun);
        }
        Object answer = Performer.finish(this, plainArguments(keys), anyFirstAttempt, scope.directLane, begun);
        return answer instanceof Verdict first ? scope.inFull(this, keys, first) : firstTry(answer);
    }

    @Override
    final @Nullable Object finishAlone(K keys, @Nullable Object begun) {
        if (anyFirstAttempt == null) {
            return super.finishAlone(keys, begun);
        }
        Object answer = Performer.finish(this, plainArguments(keys), anyFirstAttempt, wiring.lane, begun);
        return answer instanceof Verdict first ? alone(keys, first, true).value() : answer;
    }

    private A plainArguments(K keys) {
        try {
            return arguments(keys);
        } catch (Exception e) {
            throw Preparer.unexpected(e);
        }
    }

    @Override
    final Outcome<T> uncalled(Summary summary) {
        return new OutcomeData<T>(summary, false, Erased.cast(null));
    }

    @Override
    final Outcome<T> result(Summary summary, Prepared prepared, Iterations<Void, T> iterations) {
        return new OutcomeData<T>(summary, iterations.progress.hasPrevious, Erased.cast(iterations.progress.previous));
    }
}
