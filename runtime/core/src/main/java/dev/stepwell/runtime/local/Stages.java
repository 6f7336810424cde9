package dev.stepwell.runtime.local;

import dev.stepwell.runtime.data.Causes;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Waits for the stages that async steps return. */
public final class Stages {
    private Stages() {}

    /** Returns the stage's value or throws its own exception, unwrapped. An interrupt cancels the stage. */
    public static <T extends @Nullable Object> T await(CompletionStage<T> stage, Lane lane) throws Exception {
        CompletableFuture<T> future = stage.toCompletableFuture();
        try {
            if (!future.isDone()) {
                lane.clock.idleUntilDone(future, false);
            }
            return future.get();
        } catch (InterruptedException e) {
            if (future.cancel(true) || future.isCompletedExceptionally() || !future.isDone()) {
                throw e;
            }
            // It succeeded just in time, and what it did may have to be undone.
            Thread.currentThread().interrupt();
            return future.join();
        } catch (ExecutionException e) {
            throw unwrap(e);
        }
    }

    private static Exception unwrap(ExecutionException wrapper) {
        for (Throwable link : Causes.chain(wrapper)) {
            if (link instanceof Error error) {
                throw error;
            }
            if (!(link instanceof ExecutionException || link instanceof CompletionException)) {
                // Another thread's interrupt stays wrapped, or it would cancel this run.
                return link instanceof Exception cause && !Causes.isInterrupt(cause) ? cause : wrapper;
            }
        }
        return wrapper;
    }
}
