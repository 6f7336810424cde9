package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.FirstTry;
import dev.stepwell.runtime.data.OutcomeData;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Summary;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Lane;
import org.jspecify.annotations.Nullable;

/**
 * A step without a loop. In process, its first attempt is made ahead of the engine, so that a success needs no state.
 *
 * @param <K> the keys that it needs
 * @param <A> what the call needs of them
 * @param <T> its value
 */
public abstract class CallNode<K extends @Nullable Object, A extends @Nullable Object, T extends @Nullable Object>
        extends Node<K, A, Void, T, Outcome<T>> {
    /** Stands for what the method returned, when it has not been called. */
    private static final Object NOT_BEGUN = new Object();

    /** Whether nothing about the first attempt could tell one run from another. */
    private final boolean ahead;

    /** Whether that attempt is no more than a call of the method. */
    private final boolean bare;

    /** Whether it would be, but for the step's condition. */
    private final boolean bareIfDue;

    /** Whether it may be made outside any run, which a virtual clock would not wait for. */
    private final boolean needsNoRun;

    /**
     * This node, where the JIT compiler cannot tell its class. Calls through it are not inlined, so the code for failures
     * does not use up the room that a flow's successes need.
     */
    @SuppressWarnings("this-escape") // Nothing is called.
    private final Node<K, A, Void, T, Outcome<T>> outOfLine = this;

    /** The scope of the attempts that are made ahead, once one has needed it. Threads may race to make it. */
    private @Nullable Scope standIn;

    /** Makes a step that calls a method. */
    protected CallNode(StepPolicy policy, Wiring wiring) {
        this(policy, wiring, null);
    }

    /** Makes a step that runs a child flow. */
    protected CallNode(StepPolicy declared, Wiring wiring, @Nullable AbstractFlow<?, ?, ?> child) {
        super(declared, wiring, child);
        this.ahead = direct
                && child == null
                && undo == null
                && !testsValues
                && !(asksCondition && guarded)
                && !policy.followsPaths()
                && !policy.takesAttempt()
                && !policy.control().always();
        this.bare = ahead && !guarded && !asksCondition;
        this.bareIfDue = ahead && asksCondition;
        this.needsNoRun = ahead && !asksCondition && wiring.options.clock() == FlowClock.system();
    }

    /** Returns the value of {@link #runAlone}. A bare call that succeeds allocates nothing. */
    protected final T valueAlone(K keys) {
        Lane lane = wiring.lane;
        Object begun = NOT_BEGUN;
        if (needsNoRun && bare && lane.goesOn()) {
            begun = call(plainArguments(keys), noCall());
            if (succeeded(begun, lane)) {
                return Erased.cast(begun);
            }
        }
        return outOfLine.goOn(null, keys, begun).value();
    }

    @Override
    final Outcome<T> runIn(Scope scope, K keys) {
        return callIn(scope, keys, bare ? scope.directLane : null);
    }

    @Override
    final Outcome<T> runIfDue(Scope scope, K keys) {
        Lane lane = bareIfDue ? scope.directLane : null;
        Outcome<T> uncalled = (lane != null && lane.goesOn()) ? askCondition(scope, keys, lane) : null;
        return uncalled != null ? uncalled : callIn(scope, keys, lane);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // NOT_BEGUN is a marker.
    final Outcome<T> goOn(@Nullable Scope scope, K keys, @Nullable Object begun) {
        Lane lane = scope == null ? wiring.lane : scope.directLane;
        if (lane == null || !(scope == null ? needsNoRun : ahead) || (asksCondition && begun == NOT_BEGUN)) {
            return super.goOn(scope, keys, begun);
        }
        Call<Object, Object> call = new Call<>(this, standIn(), wiring.host, plainArguments(keys)).erased();
        Object answer = begun == NOT_BEGUN ? Performer.attempt(call, lane) : Judge.judge(call, lane, begun);
        if (answer instanceof Verdict first) {
            return scope == null ? alone(keys, first, true) : scope.inFull(this, keys, first);
        }
        return new FirstTry<T>(Erased.cast(answer));
    }

    @Override
    final Outcome<T> uncalled(Summary summary) {
        return OutcomeData.without(summary);
    }

    @Override
    final Outcome<T> result(Summary summary, Prepared prepared, Iterations<Void, T> iterations) {
        return new OutcomeData<T>(summary, iterations.progress.hasPrevious, Erased.cast(iterations.progress.previous));
    }

    /** Returns the full read if the condition leaves the step out or fails it. A stop is left to the engine. */
    private @Nullable Outcome<T> askCondition(Scope scope, K keys, Lane lane) {

        try {
            return (!isDue(keys) && lane.goesOn()) ? OutcomeData.skipped() : null;
        } catch (Exception e) {
            return StepRun.refuse(scope, this, UserCode.failure(e, lane, Reason.HELPER_FAILED));
        }
    }

    /** Calls the method at once if there is a lane to do it on, and leaves whatever else is needed to the engine. */
    private Outcome<T> callIn(Scope scope, K keys, @Nullable Lane lane) {
        Object begun = NOT_BEGUN;
        if (lane != null && lane.goesOn()) {
            begun = call(plainArguments(keys), noCall());
            if (succeeded(begun, lane)) {
                return new FirstTry<T>(Erased.cast(begun));
            }
        }
        return outOfLine.goOn(scope, keys, begun);
    }

    /** With no loop and no {@code Attempt}, the generated method has nothing to ask a {@link Call}. */
    private Call<Void, T> noCall() {
        return Erased.cast(null);
    }

    private A plainArguments(K keys) {
        try {
            return arguments(keys);
        } catch (Exception e) {
            throw Preparer.unexpected(e);
        }
    }

    private Scope standIn() {
        Scope scope = standIn;
        if (scope == null) {
            scope = Scope.ofNoRun(this);
            standIn = scope;
        }
        return scope;
    }
}
