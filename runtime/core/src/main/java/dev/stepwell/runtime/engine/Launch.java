package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.Journal;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunHandle;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A run that can be stopped from outside, because it was started in the background or has a {@link Journal}.
 *
 * @param <R> the flow's {@code Result}
 */
public final class Launch<R extends FlowResult> {
    private final AbstractFlow<?, ?, R> flow;
    private final Run run;
    private final @Nullable Object input;
    private final LocalHost host;
    private final CompletableFuture<Boolean> cancelled = new CompletableFuture<>();

    Launch(AbstractFlow<?, ?, R> flow, @Nullable String runId, @Nullable Object input) {
        boolean durable = flow.wiring.journal != null;
        this.flow = flow;
        this.run = Run.of(flow, runId, durable);
        this.input = input;
        this.host = new LocalHost(flow.wiring.lane.stoppable(durable ? Reason.SUSPENDED : Reason.CANCELLED));
    }

    /** Returns the flow. */
    public HostedFlow<R> flow() {
        return HostedFlow.of(flow);
    }

    /** Returns the id of the run. */
    public String runId() {
        return run.id();
    }

    /** Returns the input, or null if the flow has none. */
    public @Nullable Object input() {
        return input;
    }

    /** Returns the in-process host of this run, for the journal's host to wrap. */
    public Host localHost() {
        return host;
    }

    /** Runs the flow, once, on the current thread. */
    public R runOn(Host outer) {
        return flow.runOn(run, outer, input);
    }

    /** Stops the run from any thread, as {@link Reason#CANCELLED} or {@link Reason#SUSPENDED}. */
    public void stop(Reason reason) {
        host.lane.stop(reason);
    }

    /** Has the action run when the run's handle is cancelled, before the run is stopped; or now, if it has been. */
    public void onCancel(Runnable action) {
        var unused = cancelled.thenRun(action);
    }

    R execute() {
        return execute(admit());
    }

    /** Returns once a journal has the run, so that no crash can lose a run whose handle the caller holds. */
    RunHandle<R> start() {
        Journal.Admission<R> admission = admit();
        Handle handle = new Handle();
        try {
            host.lane.spawn(() -> {
                try {
                    handle.result.complete(execute(admission));
                } catch (RuntimeException | Error e) {
                    handle.result.completeExceptionally(e);
                }
            });
        } catch (RuntimeException | Error e) {
            if (admission != null) {
                admission.withdraw(e);
            }
            throw e;
        }
        return handle;
    }

    private Journal.@Nullable Admission<R> admit() {
        return flow.wiring.journal == null ? null : flow.wiring.journal.admit(this);
    }

    private R execute(Journal.@Nullable Admission<R> admission) {
        return host.lane.occupy(() -> admission == null ? runOn(host) : admission.run());
    }

    private final class Handle implements RunHandle<R> {
        final CompletableFuture<R> result = new CompletableFuture<>();

        @Override
        public String runId() {
            return run.id();
        }

        @Override
        public void cancel() {
            cancelled.complete(true);
            stop(Reason.CANCELLED);
        }

        @Override
        public CompletableFuture<R> result() {
            // A copy, so that nothing a caller does to it can make another caller think that the run has ended.
            CompletableFuture<R> copy = result.copy();
            var unused = copy.whenComplete((value, error) -> {
                if (copy.isCancelled()) {
                    cancel();
                }
            });
            return copy;
        }
    }
}
