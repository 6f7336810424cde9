package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.Undoable;
import dev.stepwell.runtime.data.Verdict;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The seam: all that the engine needs of time, threads and user code. Each host object serves one thread of control.
 *
 * <p>The engine is deterministic, given the answers. Each question is known by its kind and path, and only a refused claim is asked again, so a
 * host that records the answers can replay a run. What a host throws passes through the engine, which undoes nothing.
 */
public interface Host {
    /**
     * Runs user code, by way of {@link LocalHost#perform} here or elsewhere. A host that does it elsewhere calls
     * {@link Call#markLive} before and after, unless it is replaying.
     *
     * @return what the action describes, or a {@link Verdict}; that is also how a stop reaches the engine
     */
    @Nullable
    Object perform(Action action, Call<?, ?> call);

    /** Returns the time in nanoseconds. The path is null for the start of the outermost run. */
    long now(Moment moment, @Nullable CallPath path);

    /** Waits, and returns the stop that cut the wait short, or null. */
    @Nullable
    Reason sleep(Moment moment, CallPath path, long nanos);

    /**
     * Decides whether an item may begin or retry, where that depends on another item having halted the loop. The answer
     * is {@code open}, unless the host knows what it was, or that the item went on.
     */
    default boolean claim(Moment moment, CallPath path, boolean open) {
        return open;
    }

    /**
     * Numbers a retry within its step's budget, or an undoable call within its run. The answer is {@code next}, unless
     * the host knows what it was; otherwise it must be above every number that the host knows of in that sequence.
     */
    default long number(Moment moment, CallPath path, long next) {
        return next;
    }

    /** Runs a change to state that workers share. It may ask for a claim or a number, and does not wait. */
    <T extends @Nullable Object> T atomically(Object state, Supplier<T> change);

    /** Runs the work on up to so many threads, each taking from a common supply, and waits for those that began. */
    void fork(int workers, Consumer<Host> work);

    /** Runs an undo or an {@code always} step, which a cancellation does not stop. */
    <T extends @Nullable Object> T shielded(Function<Host, T> body);

    /** Runs a step's iterations until they are over: here, or {@linkplain Iterations#cut cut} into segments. */
    default void advance(Iterations<?, ?> iterations) {
        iterations.runHere(this, iterations.remaining());
    }

    /**
     * Returns whether another of these iterations may begin here. If not, {@link Iterations#runHere} or a segment ends
     * early, with the loop neither over nor halted. Only a durable run asks.
     */
    default boolean hasRoom(Iterations<?, ?> iterations) {
        return true;
    }

    /**
     * Undoes calls in the order given, and returns the undos that failed. A host may split the list, and give each part
     * to {@code here} or, elsewhere, to {@link HostedFlow#undo}.
     */
    default List<Failure> unwind(List<Undoable> calls, Function<List<Undoable>, List<Failure>> here) {
        return here.apply(calls);
    }
}
