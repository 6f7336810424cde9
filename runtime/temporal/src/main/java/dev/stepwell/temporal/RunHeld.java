package dev.stepwell.temporal;

import org.jspecify.annotations.Nullable;

/**
 * Fails the workflow task and leaves the run open, so that a worker that can go on with it will. It is an
 * {@link Error} because the SDK hands any exception of a workflow's further threads to a promise.
 */
final class RunHeld extends Error {
    private static final long serialVersionUID = 1;

    private RunHeld(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    static RunHeld changed(String flow, String change) {
        return new RunHeld(
                "this worker's " + flow + " is not the one that the run began with: " + change
                        + ". No call was made; roll the worker back, and the run goes on",
                null);
    }

    /** A codec that cannot reach its keys must not cost a run its undos. */
    static RunHeld converterFailed(RuntimeException cause) {
        return new RunHeld(
                "this worker's data converter failed; nothing is lost, and the run goes on once it works", cause);
    }
}
