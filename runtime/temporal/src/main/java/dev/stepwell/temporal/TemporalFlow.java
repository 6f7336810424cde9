package dev.stepwell.temporal;

import dev.stepwell.json.CodecException;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.RunHandle;
import dev.stepwell.runtime.engine.FlowResult;
import io.temporal.api.enums.v1.WorkflowIdReusePolicy;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.api.history.v1.WorkflowExecutionStartedEventAttributes;
import io.temporal.client.WorkflowExecutionAlreadyStarted;
import io.temporal.client.WorkflowFailedException;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowOptions;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts runs of one flow on Temporal, and reads their results. It is thread-safe.
 *
 * <p>A run id is the workflow id. Starting an id again joins the open run or returns its stored result, for as long as
 * the namespace retains it. A run does not depend on its caller: it goes on if that is interrupted or dies.
 *
 * @param <I> the input record; for a workflow without one, {@code Void}, and the input is null
 * @param <R> the generated {@code Result}
 */
public final class TemporalFlow<I extends @Nullable Object, R extends FlowResult> {
    /** A refused run has no more events than this, unless its first task had to be tried several times. */
    private static final int FIRST_EVENTS = 20;

    private final Settings settings;
    private final FlowType<R> type;

    TemporalFlow(Settings settings, FlowType<R> type) {
        this.settings = settings;
        this.type = type;
    }

    /**
     * Does {@link #tryRun}, and returns the result of a run that succeeded.
     *
     * @throws FlowException if it failed or was cancelled
     */
    public R run(String runId, I input) {
        R result = tryRun(runId, input);
        if (!result.succeeded()) {
            throw result.failure().orElseThrow();
        }
        return result;
    }

    /**
     * Does {@link #start} and waits. A step's failure is data in the result.
     *
     * @throws WorkflowFailedException if there is no result: the run was terminated, a step threw an {@link Error}, or
     *     the worker does not have the flow
     */
    public R tryRun(String runId, I input) {
        return begin(runId, input).await();
    }

    /**
     * Starts a run, or finds the one with this id. It returns once Temporal has stored the input.
     *
     * @throws IllegalArgumentException if the id was used with another input or workflow, or the input is too large
     * @throws CodecException if the input does not read back as it was written
     */
    public RunHandle<R> start(String runId, I input) {
        return begin(runId, input);
    }

    /**
     * Finds a run that was started elsewhere.
     *
     * @throws IllegalArgumentException if the id is that of another workflow
     * @throws WorkflowNotFoundException if Temporal knows no such id
     */
    public RunHandle<R> join(String runId) {
        requireThisFlow(
                runId,
                settings.client().newUntypedWorkflowStub(runId).describe().getWorkflowType());
        return new RemoteRun<>(settings, type, runId);
    }

    private RemoteRun<R> begin(String runId, I input) {
        if (runId.isBlank()) {
            throw new IllegalArgumentException("a run id must not be blank");
        }
        if (input == null && type.hasInput()) {
            throw new NullPointerException("the input of " + type.name() + " is null");
        }
        String json = type.input().write(input);
        Wire wire = Wire.of(settings.client(), runId);
        int size = wire.size(json);
        if (size > settings.limits().room()) {
            String what = "the input of " + type.name()
                    + type.largestInputKey(json).map(Oversize::mostlyIn).orElse("");
            throw new IllegalArgumentException(
                    Oversize.message(what, size, settings.limits().room()));
        }
        if (!create(runId, json, WorkflowIdReusePolicy.WORKFLOW_ID_REUSE_POLICY_REJECT_DUPLICATE)) {
            // A run that a worker refused made no call, so its id is still free.
            boolean again = firstEvents(runId).anyMatch(TemporalFlow::isRefusal)
                    && create(runId, json, WorkflowIdReusePolicy.WORKFLOW_ID_REUSE_POLICY_ALLOW_DUPLICATE_FAILED_ONLY);
            if (!again) {
                requireSameStart(runId, json, wire);
            }
        }
        return new RemoteRun<>(settings, type, runId);
    }

    private boolean create(String runId, String input, WorkflowIdReusePolicy reuse) {
        WorkflowOptions options = WorkflowOptions.newBuilder()
                .setTaskQueue(settings.taskQueue())
                .setWorkflowId(runId)
                .setWorkflowIdReusePolicy(reuse)
                .build();
        try {
            settings.client().newUntypedWorkflowStub(type.name(), options).start(Wire.pack(input));
            return true;
        } catch (WorkflowExecutionAlreadyStarted taken) {
            return false;
        }
    }

    private void requireSameStart(String runId, String input, Wire wire) {
        WorkflowExecutionStartedEventAttributes start =
                firstEvents(runId).findFirst().orElseThrow().getWorkflowExecutionStartedEventAttributes();
        requireThisFlow(runId, start.getWorkflowType().getName());
        if (!type.input().same(wire.unpack(start.getInput()), input)) {
            throw new IllegalArgumentException("the run '" + runId + "' of " + type.name()
                    + " was started with another input; give this input a run id of its own");
        }
    }

    private void requireThisFlow(String runId, String workflowType) {
        if (!workflowType.equals(type.name())) {
            throw new IllegalArgumentException(
                    "the run id '" + runId + "' belongs to a run of " + workflowType + ", not of " + type.name());
        }
    }

    private Stream<HistoryEvent> firstEvents(String runId) {
        return settings.client().streamHistory(runId).limit(FIRST_EVENTS);
    }

    private static boolean isRefusal(HistoryEvent event) {
        return event.getWorkflowExecutionFailedEventAttributes()
                .getFailure()
                .getApplicationFailureInfo()
                .getType()
                .equals(Failures.REFUSED);
    }
}
