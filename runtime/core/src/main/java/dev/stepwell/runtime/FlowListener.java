package dev.stepwell.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Watches runs. It is called on the thread that does the work, from several threads at once if the flow is concurrent.
 * An exception from it is logged and changes nothing.
 */
@FunctionalInterface
public interface FlowListener {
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
