package dev.stepwell.jdbc;

import dev.stepwell.runtime.RunHandle;
import dev.stepwell.runtime.engine.FlowResult;
import java.lang.System.Logger.Level;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Starts one of many runs at start-up, where nobody may be looking at its handle. */
final class Resumption {
    private Resumption() {}

    /** Returns the run's handle, which has failed if the run could not be started. A refusal is logged too. */
    static <R extends FlowResult> RunHandle<R> start(StoredRun run, Supplier<RunHandle<R>> start) {
        RunHandle<R> handle;
        try {
            handle = start.get();
        } catch (JournalException e) {
            handle = new Refused<>(run.id(), e);
        }
        var unused = handle.result().whenComplete((result, error) -> {
            Throwable cause = error instanceof CompletionException ? error.getCause() : error;
            if (cause instanceof JournalException refusal && refusal.kind() != JournalException.Kind.OWNED) {
                Database.LOG.log(Level.WARNING, "A resumed run could not go on: " + refusal.getMessage());
            }
        });
        return handle;
    }

    private record Refused<R extends FlowResult>(String runId, JournalException why) implements RunHandle<R> {
        @Override
        public void cancel() {}

        @Override
        public CompletableFuture<R> result() {
            return CompletableFuture.failedFuture(why);
        }
    }
}
