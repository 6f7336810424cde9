package dev.stepwell.runtime.engine;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A flow whose steps have no loops. Its body itself chooses between the result and the output, so the JIT compiler can
 * tell that a subflow never fails, and then makes no result for its runs.
 *
 * @param <I> the input record, or {@code Void}
 * @param <O> what {@code run} returns
 * @param <R> the generated {@code Result}
 */
public abstract class CallFlow<I extends @Nullable Object, O extends @Nullable Object, R extends FlowResult>
        extends AbstractFlow<I, O, R> {
    /** Starts a flow with no bound and no deadline. */
    protected CallFlow(String name, String output, Wiring wiring) {
        super(name, output, wiring);
    }

    /** Starts a flow. */
    protected CallFlow(String name, String output, long maxCalls, @Nullable Duration deadline, Wiring wiring) {
        super(name, output, maxCalls, deadline, wiring);
    }

    /** Runs the steps, top to bottom, and returns the result if the run {@linkplain Scope#needsResult needs it}, else the output. */
    protected abstract @Nullable Object runCalls(Scope run, I input);

    @Override
    protected final R runSteps(Scope run, I input) {
        return Erased.cast(runCalls(run, input));
    }

    @Override
    final @Nullable Object runAsChild(Scope scope, @Nullable Object input) {
        return runCalls(scope, Erased.cast(input));
    }
}
