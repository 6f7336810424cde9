package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.StepPolicy;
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
    /** What of the first attempt is made ahead. */
    private enum HeadStart {
        /** The method is called. */
        BARE,
        /** The condition is asked, and the method is called. */
        IF_DUE,
        /** The method is called behind its guards. */
        GUARDED,
        /** Nothing: the attempt depends on its run, or leaves something in it. */
        NONE
    }

    /** Stands for what the method returned, when it has not been called. */
    private static final Object NOT_BEGUN = new Object();

    private final HeadStart headStart;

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
        this.headStart = headStart();
    }

    /** Returns the value of {@link #runAlone}. A bare call that succeeds allocates nothing. */
    protected final T valueAlone(K keys) {
        Lane lane = wiring.lane;
        Object begun = NOT_BEGUN;
        if (headStart == HeadStart.BARE && wiring.realTime && lane.goesOn()) {
            begun = call(plainArguments(keys), noCall());
            if (succeeded(begun, lane)) {
                return Erased.cast(begun);
            }
        }
        return outOfLine.goOn(null, keys, begun).value();
    }

    @Override
    final Outcome<T> runIn(Scope scope, K keys) {
        return callIn(scope, keys, headStart == HeadStart.BARE ? scope.directLane : null);
    }

    @Override
    final Outcome<T> runIfDue(Scope scope, K keys) {
        Lane lane = headStart == HeadStart.IF_DUE ? scope.directLane : null;
        Outcome<T> uncalled = (lane != null && lane.goesOn()) ? askCondition(scope, keys, lane) : null;
        return uncalled != null ? uncalled : callIn(scope, keys, lane);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // NOT_BEGUN is a marker.
    final Outcome<T> goOn(@Nullable Scope scope, K keys, @Nullable Object begun) {
        // A virtual clock would not wait for a call that is made outside any run.
        Lane lane = scope != null ? scope.directLane : wiring.realTime ? wiring.lane : null;
        if (lane == null || (begun == NOT_BEGUN && headStart != HeadStart.GUARDED)) {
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

    private HeadStart headStart() {
        boolean needsRun = child != null
                || undo != null
                || policy.takesAttempt()
                || policy.control().always();
        if (needsRun || !direct || testsValues || policy.followsPaths() || (asksCondition && guarded)) {
            return HeadStart.NONE;
        }
        if (asksCondition) {
            return HeadStart.IF_DUE;
        }
        return guarded ? HeadStart.GUARDED : HeadStart.BARE;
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
            scope = Scope.plain(Run.of(this));
            standIn = scope;
        }
        return scope;
    }
}
