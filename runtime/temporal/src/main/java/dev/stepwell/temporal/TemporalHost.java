package dev.stepwell.temporal;

import dev.stepwell.json.CodecException;
import dev.stepwell.json.JsonCodec;
import dev.stepwell.json.ValueCodec;
import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.runtime.engine.FlowResult;
import io.temporal.client.WorkflowClient;
import io.temporal.common.converter.DataConverter;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import io.temporal.workflow.DynamicWorkflow;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs generated flows on one Temporal task queue. It is immutable.
 *
 * <pre>{@code
 * TemporalHost host = TemporalHost.of(client, "tickets");
 *
 * host.register(factory, new TicketTriageFlow(steps));    // in each worker process
 * factory.start();
 *
 * TicketTriageFlow.Result result = host.flow(TicketTriageFlow.class).tryRun("ticket-42", ticket);
 * }</pre>
 */
public final class TemporalHost {
    private final Settings settings;

    private TemporalHost(Settings settings) {
        this.settings = settings;
    }

    /** Returns the host of a task queue, with the default settings. */
    public static TemporalHost of(WorkflowClient client, String taskQueue) {
        return builder(client, taskQueue).build();
    }

    /**
     * Starts from the default settings.
     *
     * @throws IllegalStateException if Jackson is older than 2.16, as the SDK's own is
     */
    public static Builder builder(WorkflowClient client, String taskQueue) {

        return new Builder(client, taskQueue);
    }

    /**
     * Registers flows with the factory's worker for this task queue, which is made if there is none. Each
     * {@code @RateLimit} gets a further worker, on a queue of its own. Pass all flows of the queue in one call, before
     * the factory is started.
     *
     * @return the worker, which also accepts workflows and activities of your own, unless they are dynamic
     * @throws CodecException naming a key whose type cannot be sent
     * @throws IllegalArgumentException if a flow has a journal, or two have one name
     */
    public Worker register(WorkerFactory factory, AbstractFlow<?, ?, ?>... flows) {
        Registry registry = new Registry(settings, List.of(flows));
        DataConverter converter = factory.getWorkflowClient().getOptions().getDataConverter();
        CallActivity activity = new CallActivity(registry, converter, settings.beat(), factory::isShutdown);

        Worker worker = factory.tryGetWorker(settings.taskQueue());
        if (worker == null) {
            worker = factory.newWorker(
                    settings.taskQueue(), settings.tunedOptions().build());
        }
        worker.registerWorkflowImplementationFactory(
                DynamicWorkflow.class, () -> new FlowWorkflow(registry, settings, converter));
        worker.registerActivitiesImplementations(activity);

        registry.rateQueues().forEach((queue, perSecond) -> {
            WorkerOptions limited = settings.tunedOptions()
                    .setMaxTaskQueueActivitiesPerSecond(perSecond)
                    .build();
            factory.newWorker(queue, limited).registerActivitiesImplementations(activity);
        });
        return worker;
    }

    /**
     * Returns the client of a generated flow. It needs no instance of the annotated class.
     *
     * @throws CodecException naming a key whose type cannot be sent
     */
    public <I extends @Nullable Object, R extends FlowResult> TemporalFlow<I, R> flow(
            Class<? extends AbstractFlow<I, ?, R>> flowClass) {
        return new TemporalFlow<>(settings, new FlowType<>(settings.codec(), flowClass));
    }

    /** Collects settings. Clients and workers of one task queue must agree on the codec and the limits. */
    public static final class Builder {
        private final WorkflowClient client;
        private final String taskQueue;
        private ValueCodec codec = JsonCodec.standard();
        private TemporalLimits limits = TemporalLimits.DEFAULTS;
        private Duration heartbeatTimeout = Duration.ofSeconds(10);
        private WorkerOptions workerOptions = WorkerOptions.newBuilder().build();

        private Builder(WorkflowClient client, String taskQueue) {
            if (taskQueue.isBlank()) {
                throw new IllegalArgumentException("the name of the task queue is blank");
            }
            this.client = Objects.requireNonNull(client, "client");
            this.taskQueue = taskQueue.strip();
        }

        /** Sets how values become text. The client's data converter, with its payload codecs, then takes that text. */
        public Builder codec(ValueCodec codec) {
            this.codec = Objects.requireNonNull(codec, "codec");
            return this;
        }

        /** Sets the server's limits, if they are not Temporal's defaults. */
        public Builder limits(TemporalLimits limits) {
            this.limits = Objects.requireNonNull(limits, "limits");
            return this;
        }

        /** Sets how long a worker may be silent before its calls count as lost: 10 seconds by default, 1 at least. */
        public Builder heartbeatTimeout(Duration timeout) {
            if (timeout.compareTo(Duration.ofSeconds(1)) < 0) {
                throw new IllegalArgumentException("the heartbeat timeout must be at least a second, not " + timeout);
            }
            this.heartbeatTimeout = timeout;
            return this;
        }

        /** Sets the options of the workers that {@link TemporalHost#register} makes. */
        public Builder workerOptions(WorkerOptions options) {
            this.workerOptions = Objects.requireNonNull(options, "options");
            return this;
        }

        /** Returns the host. */
        public TemporalHost build() {
            return new TemporalHost(new Settings(client, taskQueue, codec, limits, heartbeatTimeout, workerOptions));
        }
    }
}
