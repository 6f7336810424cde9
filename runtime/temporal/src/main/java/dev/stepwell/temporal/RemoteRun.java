package dev.stepwell.temporal;

import dev.stepwell.json.seam.JsonText;
import dev.stepwell.runtime.RunHandle;
import dev.stepwell.runtime.engine.FlowResult;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionResponse;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowException;
import io.temporal.client.WorkflowFailedException;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowStub;
import io.temporal.common.converter.RawValue;
import io.temporal.failure.ApplicationFailure;
import io.temporal.failure.CanceledFailure;
import java.lang.System.Logger.Level;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A client's hold on a run. */
final class RemoteRun<R extends FlowResult> implements RunHandle<R> {
    private static final long LONGEST_SILENCE_MILLIS = TimeUnit.MINUTES.toMillis(5);

    private final WorkflowClient client;
    private final long firstSilenceMillis;
    private final FlowType<R> type;
    private final String runId;
    private @Nullable CompletableFuture<R> result;

    RemoteRun(Settings settings, FlowType<R> type, String runId) {
        this.client = settings.client();
        this.firstSilenceMillis = settings.heartbeatTimeout().toMillis();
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
        return type.result().read(outcome(), runId);
    }

    private String outcome() {
        try {
            return Wire.text(awaitCompletion());
        } catch (WorkflowFailedException e) {
            if (e.getCause() instanceof ApplicationFailure failure
                    && failure.getType().equals(Failures.RUN_FAILED)) {
                return Wire.text(failure.getDetails().get(0, RawValue.class));
            }
            if (e.getCause() instanceof CanceledFailure) {
                return lastMarker(e.getExecution()).filter(ResultForm::isResult).orElseThrow(() -> e);
            }
            throw e;
        }
    }

    /** A run that is held stays open, so whoever waits for it is told why the wait is long. */
    private RawValue awaitCompletion() {
        WorkflowStub stub = client.newUntypedWorkflowStub(runId);
        for (long silence = firstSilenceMillis; ; silence = Math.min(2 * silence, LONGEST_SILENCE_MILLIS)) {
            try {
                return stub.getResult(silence, TimeUnit.MILLISECONDS, RawValue.class);
            } catch (TimeoutException e) {
                warnIfHeld(runId);
            }
        }
    }

    private void warnIfHeld(String workflowId) {
        DescribeWorkflowExecutionResponse state;
        try {
            state = client.newUntypedWorkflowStub(workflowId).describe().getRawDescription();
        } catch (WorkflowException e) {
            Failures.LOG.log(Level.DEBUG, "The state of a run could not be read", e);
            return;
        }
        if (state.getPendingWorkflowTask().getAttempt() > 1) {
            Failures.LOG.log(
                    Level.WARNING,
                    "The run " + JsonText.write(runId) + " of " + type.name()
                            + " waits for a worker that can go on with it; the failed task in the history of "
                            + JsonText.write(workflowId) + " says why");
        }
        state.getPendingChildrenList().forEach(part -> warnIfHeld(part.getWorkflowId()));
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
