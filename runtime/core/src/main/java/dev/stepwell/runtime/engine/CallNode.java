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
        return valueOn((headStart == HeadStart.BARE && wiring.realTime && lane.goesOn()) ? lane : null, null, keys);
    }

    /** Does {@link #runIn}, but returns the value alone. Whatever more there is to say is left in the scope. */
    final T valueIn(Scope scope, K keys) {
        return valueOn(laneFor(HeadStart.BARE, scope), scope, keys);
    }

    /** Does {@link #valueIn} for this step or, if its condition leaves it out, for the second of its pair. */
    final <L extends @Nullable Object> T valueOrElse(Scope scope, K keys, CallNode<L, ?, T> second, L secondKeys) {
        Lane lane = laneFor(HeadStart.IF_DUE, scope);
        if (lane != null && second.headStart == HeadStart.BARE) {
            boolean due;
            try {
                due = isDue(keys);
            } catch (Exception e) {
                return valueOf(refuse(scope, e, lane), scope);
            }
            if (lane.goesOn()) {
                return due ? valueOn(lane, scope, keys) : second.valueOn(lane, scope, secondKeys);
            }
        }
        Outcome<T> first = scope.stepIfDue(this, keys);
        return valueOf(scope.goesOn() ? scope.instead(first, second, secondKeys) : first, scope);
    }

    @Override
    final Outcome<T> runIn(Scope scope, K keys) {
        return outcomeOn(laneFor(HeadStart.BARE, scope), scope, keys);
    }

    @Override
    final Outcome<T> runIfDue(Scope scope, K keys) {
        Lane lane = laneFor(HeadStart.IF_DUE, scope);
        boolean due;
        try {
            due = lane != null && isDue(keys);
        } catch (Exception e) {
            return refuse(scope, e, lane);
        }
        // A stop is left to the engine.
        if (lane == null || !lane.goesOn()) {
            return outOfLine.goOn(scope, keys, NOT_BEGUN);
        }
        return due ? outcomeOn(lane, scope, keys) : OutcomeData.skipped();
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
    final @Nullable Object goOnToValue(@Nullable Scope scope, K keys, @Nullable Object begun) {
        Outcome<T> outcome = goOn(scope, keys, begun);
        return scope == null ? outcome.value() : valueOf(outcome, scope);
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

    /** Returns the lane on which to make this head start now, or null if there is none. */
    private @Nullable Lane laneFor(HeadStart wanted, Scope scope) {
        Lane lane = scope.directLane;
        return (headStart == wanted && lane != null && lane.goesOn()) ? lane : null;
    }

    /** Fails the step, whose condition threw. */
    private Outcome<T> refuse(Scope scope, Exception error, Lane lane) {
        return StepRun.refuse(scope, this, UserCode.failure(error, lane, Reason.HELPER_FAILED));
    }

    /** Calls the method at once if there is a lane to do it on, and leaves whatever else is needed to the engine. */
    private Outcome<T> outcomeOn(@Nullable Lane lane, Scope scope, K keys) {
        Object begun = NOT_BEGUN;
        if (lane != null) {
            begun = call(plainArguments(keys), noCall());
            if (succeeded(begun, lane)) {
                return new FirstTry<T>(Erased.cast(begun));
            }
        }
        return outOfLine.goOn(scope, keys, begun);
    }

    /** Does {@link #outcomeOn} for the value alone. A null is no sign of success, so a scope has to note it. */
    private T valueOn(@Nullable Lane lane, @Nullable Scope scope, K keys) {
        Object begun = NOT_BEGUN;
        if (lane != null) {
            begun = call(plainArguments(keys), noCall());
            if (succeeded(begun, lane) && (begun != null || scope == null)) {
                return Erased.cast(begun);
            }
        }
        return Erased.cast(outOfLine.goOnToValue(scope, keys, begun));
    }

    private T valueOf(Outcome<T> outcome, Scope scope) {
        OutcomeData<?> data = OutcomeData.of(outcome);
        scope.outcomes = Outcomes.with(scope.outcomes, policy.key(), data);
        return Erased.cast(data.result());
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
