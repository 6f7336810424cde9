package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.StepResult;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Summary;
import dev.stepwell.runtime.data.Verdict;
import java.time.Duration;
import java.util.Objects;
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

    private final boolean dueUnless;

    Node(StepPolicy declared, Wiring wiring, @Nullable AbstractFlow<?, ?, ?> child) {
        super(wiring.tune(declared), wiring);
        this.child = child == null ? null : wiring.adopt(child);
        this.undo = policy.undo() == null ? null : new UndoSite<>(policy.undo().helper(), wiring, this);
        LoopPolicy loop = policy.loop();
        this.asksCondition =
                policy.control().conditional() && (!policy.control().otherwise() || wiring.isOfNodeAlone());
        this.dueUnless = policy.control().unless() != null;
        this.prepares =
                policy.followsPaths() || asksCondition || (loop != null && loop.kind() != LoopPolicy.Kind.UNTIL);
        wiring.forks |= policy.control().parallel() != null || (loop != null && loop.concurrency() > 1);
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
        return child == null ? eachInTurn(arguments, call) : Legs.throughChild(child, this, arguments, call);
    }

    /** The body of {@link #callEach} for a subflow. Given the child's class, the JIT compiler inlines its steps too. */
    protected final @Nullable Object eachThrough(
            Class<? extends AbstractFlow<?, ?, ?>> childClass, A arguments, Call<I, T> call) {
        return Legs.throughChild(childClass.cast(Objects.requireNonNull(child)), this, arguments, call);
    }

    /**
     * Does {@link #call} for a subflow in {@link #callEach}. A generated loop overrides this with no {@code catch}, which
     * would keep the JIT compiler from doing without the child's input.
     */
    protected @Nullable Object childInput(A arguments, Call<I, T> call) throws Exception {
        return call(arguments, call);
    }

    /** The body of {@link #callEach}. */
    protected @Nullable Object eachInTurn(A arguments, Call<I, T> call) {
        return Legs.chained(this, arguments, call);
    }

    /** Does for a {@link Streak}'s undos what {@link #callEach} does for calls. */
    protected @Nullable Object undoEach(A arguments, Call<I, T> call) {
        return undoInTurn(arguments, call);
    }

    /** The body of {@link #undoEach}. */
    protected final @Nullable Object undoInTurn(A arguments, Call<I, T> call) {
        return ((Streak) Objects.requireNonNull(call.value)).leg(this, arguments, call);
    }

    /** Runs this step as a run of its own, and throws {@link FlowException} if that fails. */
    protected final R runAlone(K keys) {
        return alone(keys, null, true);
    }

    /** Runs this step as a run of its own. */
    protected final R tryAlone(K keys) {
        return alone(keys, null, false);
    }

    final R alone(K keys, @Nullable Verdict first, boolean throwing) {
        Scope scope = Scope.outermost(Run.of(this), wiring.host, null);
        R result;
        wiring.lane.enter();
        try {
            result = first == null
                    ? (asksCondition ? runIfDue(scope, keys) : runIn(scope, keys))
                    : scope.inFull(this, keys, first);
            scope.finish();
        } catch (RuntimeException | Error e) {
            scope.abandon();
            throw e;
        } finally {
            wiring.lane.leave();
        }
        if (throwing && scope.failure != null) {
            throw scope.exception(result);
        }
        return result;
    }

    /** Calls the undo, and returns null or {@link #failed}. */
    final @Nullable Object callUndo(A arguments, Call<I, T> call) {
        try {
            undo(arguments, call);
            return null;
        } catch (Exception e) {
            return failed(e);
        }
    }

    /** Returns whether the step's {@code when} or {@code unless} lets it run. */
    final boolean isDue(K keys) throws Exception {
        return condition(keys) != dueUnless;
    }

    /** Runs this step as part of a run. */
    R runIn(Scope scope, K keys) {
        return goOn(scope, keys, null);
    }

    /** Does the same for a step that has a condition to ask. */
    R runIfDue(Scope scope, K keys) {
        return goOn(scope, keys, null);
    }

    /**
     * Takes the step through the engine, in a run of its own if there is no scope. Only a {@link CallNode} may have
     * begun it.
     */
    R goOn(@Nullable Scope scope, K keys, @Nullable Object begun) {
        return scope == null ? runAlone(keys) : scope.inFull(this, keys, null);
    }

    /**
     * Does {@link #goOn}, for a caller that wants what a {@code Result} holds. Only {@link CallNode}'s version is called; it is
     * declared here so that the call is one that the JIT compiler cannot resolve.
     */
    @Nullable
    Object goOnToValue(@Nullable Scope scope, K keys, @Nullable Object begun) {
        return goOn(scope, keys, begun);
    }

    /** Returns the full read of a step that made no call. */
    abstract R uncalled(Summary summary);

    abstract R result(Summary summary, Prepared prepared, Iterations<I, T> iterations);

    @Override
    final Node<?, A, I, T, ?> node() {
        return this;
    }
}
