package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.StepResult;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Summary;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Lane;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A step: a {@link Site} that reads keys and defines one.
 *
 * @param <K> the keys that it needs
 * @param <A> what each call needs of them
 * @param <I> a loop's item
 * @param <T> the value of one call
 * @param <R> the full read
 */
public abstract class Node<
                K extends @Nullable Object,
                A extends @Nullable Object,
                I extends @Nullable Object,
                T extends @Nullable Object,
                R extends StepResult>
        extends Site<A, I, T> {
    final @Nullable AbstractFlow<?, ?, ?> child;
    final @Nullable UndoSite<A, I, T> undo;

    /** In a flow, the second step of a pair goes by the first one's answer. */
    final boolean asksCondition;

    /** Whether reading the keys runs user code, or has a result that a resumed run must see again. */
    final boolean prepares;

    /** Whether nothing needs to happen between the start of an item and its first call, guards aside. */
    final boolean direct;

    /**
     * This node, where the JIT compiler cannot tell its class. Calls through it are not inlined, so the code for failures
     * does not use up the room that a flow's successes need.
     */
    final Node<K, A, I, T, R> outOfLine = this;

    Node(StepPolicy declared, Wiring wiring, @Nullable AbstractFlow<?, ?, ?> child) {
        super(wiring.tune(declared), wiring);
        this.child = child == null ? null : wiring.adopt(child);
        this.undo = policy.undo() == null ? null : new UndoSite<>(policy.undo().helper(), wiring, this);
        LoopPolicy loop = policy.loop();
        this.asksCondition =
                policy.control().conditional() && (!policy.control().otherwise() || wiring.isOfNodeAlone());
        this.prepares =
                policy.followsPaths() || asksCondition || (loop != null && loop.kind() != LoopPolicy.Kind.UNTIL);
        this.direct = child == null
                && (wiring.listeners == null || !wiring.listeners.hearSuccesses)
                && (policy.retry() == null || policy.retry().within() == null)
                && (loop == null || loop.pause().initial().isZero());
        wiring.built(false);
    }

    /** Calls the helper of {@code when} or {@code unless}. */
    protected boolean condition(K keys) throws Exception {
        return true;
    }

    /** Takes from the keys what each call needs. */
    protected A arguments(K keys) throws Exception {

        return Erased.cast(keys);
    }

    /** Reads a loop's {@code items}. */
    protected @Nullable Object items(K keys) throws Exception {
        return null;
    }

    /** Reads a loop's {@code from}. */
    protected T from(K keys) throws Exception {
        return Erased.cast(null);
    }

    /** Calls the undo. */
    protected void undo(A arguments, Call<I, T> call) throws Exception {}

    /** Calls the {@code when} of the undo's retry. */
    protected boolean retryUndoWhen(Exception error, A arguments, Call<I, T> call) throws Exception {
        return true;
    }

    /** Calls the {@code retryAfter} of the undo's retry. */
    protected Optional<Duration> retryUndoAfter(Exception error, A arguments, Call<I, T> call) throws Exception {
        return Optional.empty();
    }

    /**
     * Runs iteration after iteration, while each simply succeeds. A generated loop overrides this to return {@link
     * #eachInTurn}, which gives the JIT compiler a copy of that loop for each step, with the step's methods inlined.
     */
    protected @Nullable Object callEach(A arguments, Call<I, T> call) {
        return eachInTurn(arguments, call);
    }

    /** The body of {@link #callEach}. */
    protected @Nullable Object eachInTurn(A arguments, Call<I, T> call) {
        return Sprint.repeatSuccesses(this, arguments, call);
    }

    /** Runs this step as a run of its own, and throws {@link FlowException} if that fails. */
    protected final R runAlone(K keys) {
        return alone(keys, null, true);
    }

    /** Runs this step as a run of its own. */
    protected final R tryAlone(K keys) {
        return alone(keys, null, false);
    }

    /** Returns the value of {@link #runAlone} for a step without a loop. A first attempt that succeeds allocates nothing. */
    protected final T valueAlone(K keys) {
        Lane lane = wiring.lane;
        Object begun = begin(keys, lane);
        return Erased.cast(Performer.isDone(begun, lane) ? begun : outOfLine.finishAlone(keys, begun));
    }

    final R alone(K keys, @Nullable Verdict first, boolean throwing) {
        Scope scope = Scope.outermost(Run.of(this), wiring.host, null);
        R result;
        wiring.lane.enter();
        try {
            result = first == null ? scope.step(this, keys) : scope.inFull(this, keys, first);
            scope.finish();
        } catch (RuntimeException | Error e) {
            scope.abandon();
            throw e;
        } finally {
            wiring.lane.leave();
        }
        if (throwing && scope.failure != null) {
            throw new FlowException(scope.failure, scope.run.id(), result);
        }
        return result;
    }

    /** Makes the first attempt ahead of the engine, if this kind of step can; see {@link Performer#begin}. */
    @Nullable
    Object begin(K keys, Lane lane) {
        return Thrown.NOT_BEGUN;
    }

    /** Returns the full read of a step whose {@link #begin} was all that it took. */
    R firstTry(@Nullable Object value) {
        throw new IllegalStateException("only a step without a loop begins ahead of the engine");
    }

    /** Does the rest, as a step of a run. */
    R finishIn(Scope scope, K keys, @Nullable Object begun) {
        return scope.inFull(this, keys, null);
    }

    /** Does the rest, for {@link #valueAlone}. */
    @Nullable
    Object finishAlone(K keys, @Nullable Object begun) {
        return ((Outcome<?>) runAlone(keys)).value();
    }

    /** Returns the full read of a step that made no call. */
    abstract R uncalled(Summary summary);

    abstract R result(Summary summary, Prepared prepared, Iterations<I, T> iterations);

    @Override
    final Node<?, A, I, T, ?> node() {
        return this;
    }
}
