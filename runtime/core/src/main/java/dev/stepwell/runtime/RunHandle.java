package dev.stepwell.runtime;

import java.util.concurrent.CompletableFuture;

/**
 * A run that was started in the background.
 *
 * @param <R> the flow's {@code Result}
 */
public interface RunHandle<R> {
    /** Returns the id of the run. */
    String runId();

    /** Interrupts the calls in flight, starts no more and undoes the finished ones. It does not wait for that. */
    void cancel();

    /**
     * Returns a future that completes once all calls and undos have ended. As with {@code tryRun}, a step's failure is
     * data in the result. Cancelling the future cancels the run.
     */
    CompletableFuture<R> result();
}
