package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.Outcome;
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
                || child != null
                || undo != null
                || policy.takesAttempt()
                || policy.control().always()
                || (policy.retry() != null && policy.retry().within() != null)
                || wiring.listeners != null
                || (guarded && wiring.options.clock() != FlowClock.system());
        this.anyFirstAttempt =
                needsRun ? null : new Call<>(this, Scope.outermost(Run.of(this), wiring.host, null), wiring.host, null);
    }

    /** Returns the value of {@link #runAlone}, allocating nothing if the first attempt succeeds. */
    protected final T valueAlone(K keys) {
        if (anyFirstAttempt == null) {
            return runAlone(keys).value();
        }
        Object answer = Performer.attempt(this, plainArguments(keys), anyFirstAttempt, wiring.host.lane);
        return answer instanceof Verdict first ? alone(keys, first, true).value() : Erased.cast(answer);
    }

    @Override
    final Outcome<T> runIn(Scope scope, K keys) {
        Lane lane = scope.directLane;
        if (anyFirstAttempt == null || lane == null) {
            return scope.inFull(this, keys, null);
        }
        Object answer = Performer.attempt(this, plainArguments(keys), anyFirstAttempt, lane);
        return answer instanceof Verdict first
                ? scope.inFull(this, keys, first)
                : new OutcomeData<T>(Summary.FIRST_TRY, true, Erased.cast(answer));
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
