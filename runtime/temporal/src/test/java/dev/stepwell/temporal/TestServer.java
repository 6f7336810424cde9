package dev.stepwell.temporal;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.runtime.engine.FlowResult;
import io.temporal.api.enums.v1.WorkflowExecutionStatus;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.DefaultDataConverter;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A Temporal server for one test, with the workers that the test starts. */
final class TestServer implements AutoCloseable {
    /** What {@code .ci/setup.d/temporal.sh} starts its server with. */
    static final TemporalLimits LOWERED = new TemporalLimits(128 << 10, 2000, 4 << 20);

    final WorkflowClient client;
    private final Runnable disconnect;
    private final List<WorkerFactory> factories = new ArrayList<>();

    private TestServer(WorkflowClient client, Runnable disconnect) {
        this.client = client;
        this.disconnect = disconnect;
    }

    /** Returns the SDK's server, which skips time and enforces no limit. */
    static TestServer inProcess() {
        return inProcess(DefaultDataConverter.STANDARD_INSTANCE);
    }

    static TestServer inProcess(DataConverter converter) {
        TestWorkflowEnvironment environment = TestWorkflowEnvironment.newInstance(TestEnvironmentOptions.newBuilder()
                .setWorkflowClientOptions(WorkflowClientOptions.newBuilder()
                        .setDataConverter(converter)
                        .build())
                .build());
        return new TestServer(environment.getWorkflowClient(), environment::close);
    }

    /** Returns the real server that the environment names. Without one the test is skipped, but never in CI. */
    static TestServer real() {
        return real(DefaultDataConverter.STANDARD_INSTANCE);
    }

    static TestServer real(DataConverter converter) {
        String address = System.getenv("STEPWELL_TEST_TEMPORAL");
        if (address == null && "true".equals(System.getenv("CI"))) {
            throw new IllegalStateException("STEPWELL_TEST_TEMPORAL is not set");
        }
        assumeTrue(address != null, "set STEPWELL_TEST_TEMPORAL as .ci/setup.d/temporal.sh does");
        WorkflowServiceStubs service = WorkflowServiceStubs.newServiceStubs(
                WorkflowServiceStubsOptions.newBuilder().setTarget(address).build());
        WorkflowClientOptions options =
                WorkflowClientOptions.newBuilder().setDataConverter(converter).build();
        return new TestServer(WorkflowClient.newInstance(service, options), service::shutdownNow);
    }

    /** Returns a factory whose workers have a data converter of their own. */
    WorkerFactory newFactory(DataConverter converter) {
        WorkflowClientOptions options =
                WorkflowClientOptions.newBuilder().setDataConverter(converter).build();
        WorkerFactory factory =
                WorkerFactory.newInstance(WorkflowClient.newInstance(client.getWorkflowServiceStubs(), options));
        factories.add(factory);
        return factory;
    }

    /** Starts a host whose calls hear of a cancellation at once, and are not lost because the machine is busy. */
    TemporalHost.Builder host(String taskQueue) {
        return TemporalHost.builder(client, taskQueue)
                .heartbeatTimeout(Duration.ofMinutes(1))
                .workerOptions(WorkerOptions.newBuilder()
                        .setMaxHeartbeatThrottleInterval(Duration.ofMillis(100))
                        .setMaxConcurrentWorkflowTaskPollers(2)
                        .setMaxConcurrentActivityTaskPollers(2)
                        .setStickyQueueScheduleToStartTimeout(Duration.ofSeconds(1))
                        .build());
    }

    WorkerFactory newFactory(WorkerFactoryOptions.Builder options) {
        WorkerFactory factory = WorkerFactory.newInstance(client, options.build());
        factories.add(factory);
        return factory;
    }

    WorkerFactory startWorker(TemporalHost host, AbstractFlow<?, ?, ?>... flows) {
        return startWorker(host, WorkerFactoryOptions.newBuilder(), flows);
    }

    WorkerFactory startWorker(TemporalHost host, WorkerFactoryOptions.Builder options, AbstractFlow<?, ?, ?>... flows) {
        WorkerFactory factory = newFactory(options);
        host.register(factory, flows);
        factory.start();
        return factory;
    }

    /** Starts a worker for the flow on a new task queue, and returns the flow's client. */
    <I, R extends FlowResult> TemporalFlow<I, R> deploy(TemporalLimits limits, AbstractFlow<I, ?, R> flow) {
        TemporalHost host = host(newId()).limits(limits).build();
        startWorker(host, flow);
        return clientOf(host, flow);
    }

    @SuppressWarnings("unchecked") // It is the flow's own class.
    static <I, R extends FlowResult> TemporalFlow<I, R> clientOf(TemporalHost host, AbstractFlow<I, ?, R> flow) {
        return host.flow((Class<? extends AbstractFlow<I, ?, R>>) flow.getClass());
    }

    List<HistoryEvent> history(String workflowId) {
        return client.streamHistory(workflowId).toList();
    }

    /** Returns the workflow ids of an execution's children. */
    List<String> parts(String workflowId) {
        return history(workflowId).stream()
                .filter(HistoryEvent::hasChildWorkflowExecutionStartedEventAttributes)
                .map(event -> event.getChildWorkflowExecutionStartedEventAttributes()
                        .getWorkflowExecution()
                        .getWorkflowId())
                .toList();
    }

    /** Returns the types of the activities that an execution has scheduled. */
    List<String> activities(String workflowId) {
        return history(workflowId).stream()
                .filter(HistoryEvent::hasActivityTaskScheduledEventAttributes)
                .map(event -> event.getActivityTaskScheduledEventAttributes()
                        .getActivityType()
                        .getName())
                .toList();
    }

    static String newId() {
        return UUID.randomUUID().toString();
    }

    /** Waits for what only a broken host fails to bring about. */
    static void await(String what, BooleanSupplier condition) throws InterruptedException {
        long giveUp = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > giveUp) {
                throw new AssertionError("gave up waiting for " + what);
            }
            Thread.sleep(20);
        }
    }

    WorkflowExecutionStatus status(String workflowId) {
        return client.newUntypedWorkflowStub(workflowId).describe().getStatus();
    }

    @Override
    public void close() {
        factories.forEach(WorkerFactory::shutdownNow);
        disconnect.run();
    }
}
