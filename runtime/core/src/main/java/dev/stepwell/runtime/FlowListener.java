package dev.stepwell.runtime;

import dev.stepwell.runtime.engine.Setbacks;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Watches runs. It is called on the thread that does the work, from several threads at once if the flow is concurrent.
 * An exception from it is logged and changes nothing.
 */
@FunctionalInterface
public interface FlowListener {
    /**
     * Returns a listener for only what goes wrong: each end that is a failure or a cancellation, each wait for a retry,
     * and each fallback. Unless there are other listeners, a call that succeeds at once costs no more than with none.
     */
    static FlowListener ofSetbacks(Consumer<FlowEvent> consumer) {
        return new Setbacks(Objects.requireNonNull(consumer, "consumer"));
    }

    /** Receives an event. Work that a durable host replays is not reported. */
    void on(FlowEvent event);

    /**
     * Is called on the thread that is about to run a step's method or helpers, to set up tracing or logging context.
     *
     * @return what to close on that same thread afterwards, if anything
     */
    default @Nullable AutoCloseable enter(RunInfo run, CallPath path) {
        return null;
    }
}
