package dev.stepwell.runtime.local;

import dev.stepwell.runtime.Reason;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one piece of work on several threads, and returns when none is running it any more. */
public final class Fork {
    private final Lane caller;
    private final Lane lane;
    private final Consumer<Lane> work;
    private final CompletableFuture<@Nullable Void> done = new CompletableFuture<>();

    /** The workers that have begun and not ended. */
    private int busy;

    /** Whether a worker has ended. That leaves no work to take, so nobody waits for one that has not begun. */
    private boolean drained;

    private @Nullable Throwable thrown;
    private boolean interrupted;

    private Fork(Lane caller, Consumer<Lane> work) {
        this.caller = caller;
        this.lane = caller.open(false);
        this.work = work;
    }

    /**
     * Runs the work on up to so many threads. It must take its share from a common supply, and return when that is
     * empty. If it throws, the other threads are stopped, and this throws the same once they have ended.
     */
    public static void run(Lane caller, int workers, Consumer<Lane> work) {
        new Fork(caller, work).run(workers);
    }

    private void run(int workers) {
        // A user's executor may have no thread to spare, so the caller cannot just wait for it.
        boolean callerWorks = lane.executor != null;
        if (Thread.currentThread().isInterrupted()) {
            callerInterrupted();
        }
        if (!spawn(callerWorks ? workers - 1 : workers) || callerWorks) {
            work();
        }
        awaitWorkers();
        caller.close(lane);
        Throwable failure = thrown;
        if (!caller.isStopped() && (interrupted || (lane.isStopped() && failure == null))) {
            Thread.currentThread().interrupt();
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw (RuntimeException) failure;
        }
    }

    private boolean spawn(int helpers) {
        try {
            for (int i = 0; i < helpers && !isDrained(); i++) {
                lane.spawn(this::work);
            }
            return true;
        } catch (RejectedExecutionException e) {
            return false;
        } catch (RuntimeException | Error e) {
            fail(e);
            return false;
        }
    }

    private void work() {
        if (!begin()) {
            return;
        }
        Lane worker = lane.open(true);
        try {
            // Asking once more passes on an interrupt that the work ended without noticing.
            var unused = worker.occupy(() -> {
                work.accept(worker);
                return worker.stopReason();
            });
        } catch (RuntimeException | Error e) {
            fail(e);
        } finally {
            lane.close(worker);
            if (end()) {
                done.complete(null);
            }
        }
    }

    private void awaitWorkers() {
        while (!done.isDone()) {
            try {
                lane.clock.idleUntilDone(done, true);
                done.get();
            } catch (InterruptedException e) {
                callerInterrupted();
            } catch (ExecutionException e) {
                throw new AssertionError("a fork always completes normally", e);
            }
        }
    }

    private void callerInterrupted() {
        interrupted = true;
        if (!lane.isStopped()) {
            lane.interrupted();
        }
    }

    private void fail(Throwable e) {
        synchronized (this) {
            // An Error matters more than what the stop may make other workers throw.
            if (thrown == null || (e instanceof Error && !(thrown instanceof Error))) {
                thrown = e;
            }
        }
        lane.stop(Reason.SUSPENDED);
    }

    private synchronized boolean isDrained() {
        return drained;
    }

    private synchronized boolean begin() {
        if (!drained) {
            busy++;
        }
        return !drained;
    }

    private synchronized boolean end() {
        drained = true;
        return --busy == 0;
    }
}
