package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.RetryPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.data.Causes;
import dev.stepwell.runtime.local.Breaker;
import dev.stepwell.runtime.local.Lane;
import dev.stepwell.runtime.local.Limiter;
import dev.stepwell.runtime.local.Stages;
import dev.stepwell.runtime.local.Timekeeper;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * One method of the user's, with its policy, its guards and its helpers. Generated code overrides the hooks that the
 * policy names.
 *
 * @param <A> what each call needs of the keys
 * @param <I> a loop's item
 * @param <T> the value
 */
public abstract class Site<A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> {
    final StepPolicy policy;
    final Wiring wiring;
    final @Nullable Breaker breaker;
    final @Nullable Limiter limiter;

    /** In nanoseconds. */
    final long timeout;

    final boolean guarded;
    final boolean testsValues;
    final boolean testsErrors;

    /** Whether the loop's condition comes before an iteration, as in {@code @While}. */
    final boolean testsAhead;

    final boolean takesPrevious;

    /** Whether nothing needs to happen between the start of an item and its first call, guards aside. */
    final boolean direct;

    Site(StepPolicy policy, Wiring wiring) {
        this.policy = policy;
        this.wiring = wiring;
        this.breaker = policy.breaker() == null ? null : new Breaker(policy.breaker(), wiring.options.clock());
        this.limiter = policy.limit() == null ? null : wiring.limiter(policy.limit());
        this.timeout =
                policy.timeout() == null ? Timekeeper.NEVER : policy.timeout().toNanos();
        this.guarded = breaker != null || limiter != null || policy.timeout() != null;
        RetryPolicy retry = policy.retry();
        LoopPolicy loop = policy.loop();
        this.testsValues = policy.testsValues();
        this.testsErrors = retry != null && (retry.when() != null || retry.retryAfter() != null);
        this.testsAhead = loop != null && loop.kind() == LoopPolicy.Kind.WHILE;
        this.takesPrevious = loop != null && loop.previous();
        this.direct = (wiring.listeners == null || !wiring.listeners.hearSuccesses)
                && (retry == null || retry.within() == null)
                && (loop == null || loop.pause().initial().isZero());
    }

    /** Calls the method, and returns its value or {@link #failed}. Returning is much quicker than unwinding frames. */
    protected abstract @Nullable Object call(A arguments, Call<I, T> call);

    /** Calls the loop's condition. */
    protected boolean test(A arguments, Call<I, T> call) throws Exception {
        return false;
    }

    /** Calls the retry's {@code when}. */
    protected boolean retryWhen(Exception error, A arguments, Call<I, T> call) throws Exception {
        return true;
    }

    /** Calls the retry's {@code whenResult}. */
    protected boolean rejects(A arguments, Call<I, T> call) throws Exception {
        return false;
    }

    /** Calls a {@code retryAfter} that takes the exception. */
    protected Optional<Duration> retryAfter(Exception error, A arguments, Call<I, T> call) throws Exception {
        return Optional.empty();
    }

    /** Calls a {@code retryAfter} that takes the rejected value. */
    protected Optional<Duration> retryAfterValue(A arguments, Call<I, T> call) throws Exception {
        return Optional.empty();
    }

    /** Calls the fallback. */
    protected T fallback(Exception error, A arguments, Call<I, T> call) throws Exception {
        throw error;
    }

    /** Returns what {@link #call} returns when the method threw. */
    protected static Object failed(Exception error) {
        return new Thrown(error, Thrown.Kind.BY_CALL);
    }

    /** Waits for an async method's value. */
    protected final <V extends @Nullable Object> V await(@Nullable CompletionStage<V> stage) throws Exception {
        if (stage == null) {
            throw new StepException("'" + policy.name() + "' returned null instead of a CompletionStage");
        }
        return Stages.await(stage, wiring.lane);
    }

    /** Returns what a subflow's method built for its child, which must not be null. */
    protected final <V> V asInput(@Nullable V input) {
        if (input == null) {
            throw new StepException("'" + policy.name() + "' returned null instead of its subflow's input");
        }
        return input;
    }

    /** Returns a value on a key path, which must not be null. */
    protected static <V> V onPath(@Nullable V value, String path) {
        if (value == null) {
            throw new StepException("key \"" + path + "\" is null");
        }
        return value;
    }

    /** Returns the first exception of this type along the cause chain, or null. */
    protected static <E> @Nullable E causeOf(Exception error, Class<E> type) {
        for (Throwable link : Causes.chain(error)) {
            if (type.isInstance(link)) {
                return type.cast(link);
            }
        }
        return null;
    }

    /** Returns whether what {@link #call} returned is a value, and the run may go on. */
    static boolean succeeded(@Nullable Object returned, Lane lane) {
        return !(returned instanceof Thrown) && lane.goesOn();
    }

    /** Returns the step that this is, or undoes. */
    abstract Node<?, A, I, T, ?> node();
}
