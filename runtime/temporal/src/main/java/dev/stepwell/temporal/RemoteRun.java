package dev.stepwell.temporal;

import dev.stepwell.runtime.RunHandle;
import dev.stepwell.runtime.engine.FlowResult;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowFailedException;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.common.converter.RawValue;
import io.temporal.failure.ApplicationFailure;
import io.temporal.failure.CanceledFailure;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A client's hold on a run. */
final class RemoteRun<R extends FlowResult> implements RunHandle<R> {
    private final WorkflowClient client;
    private final FlowType<R> type;
    private final String runId;
    private @Nullable CompletableFuture<R> result;

    RemoteRun(WorkflowClient client, FlowType<R> type, String runId) {
        this.client = client;
        this.type = type;
        this.runId = runId;
    }

    @Override
    public String runId() {
        return runId;
    }

    @Override
    public void cancel() {
        try {
            client.newUntypedWorkflowStub(runId).cancel();
        } catch (WorkflowNotFoundException ended) {
            // Cancelling a run that has ended changes nothing.
        }
    }

    @Override
    public synchronized CompletableFuture<R> result() {
        if (result == null) {
            // Only a thread that waits lets the SDK's test server skip time.
            CompletableFuture<R> future = CompletableFuture.supplyAsync(this::await, Daemons::start);
            var unused = future.whenComplete((value, error) -> {
                if (future.isCancelled()) {
                    cancel();
                }
            });
            result = future;
        }
        return result;
    }

    R await() {
        return type.read(outcome(), runId);
    }

    private String outcome() {
        try {
            return Wire.text(client.newUntypedWorkflowStub(runId).getResult(RawValue.class));
        } catch (WorkflowFailedException e) {
            if (e.getCause() instanceof ApplicationFailure failure
                    && failure.getType().equals(Failures.RUN_FAILED)) {
                return Wire.text(failure.getDetails().get(0, RawValue.class));
            }
            if (e.getCause() instanceof CanceledFailure) {
                return lastMarker(e.getExecution()).filter(FlowType::isResult).orElseThrow(() -> e);
            }
            throw e;
        }
    }

    private Optional<String> lastMarker(WorkflowExecution execution) {
        return client.streamHistory(runId, execution.getRunId())
                .filter(HistoryEvent::hasMarkerRecordedEventAttributes)
                .reduce((earlier, later) -> later)
                .map(marker -> marker.getMarkerRecordedEventAttributes()
                        .getDetailsMap()
                        .get("data"))
                .map(Wire.of(client, runId)::unpack);
    }
}
