package dev.stepwell.temporal;

import dev.stepwell.conformance.Ability;
import dev.stepwell.conformance.Harness;
import dev.stepwell.runtime.RunHandle;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.runtime.engine.FlowResult;
import io.temporal.common.interceptors.WorkerInterceptorBase;
import io.temporal.common.interceptors.WorkflowInboundCallsInterceptor;
import io.temporal.common.interceptors.WorkflowInboundCallsInterceptorBase;
import io.temporal.common.interceptors.WorkflowOutboundCallsInterceptor;
import io.temporal.common.interceptors.WorkflowOutboundCallsInterceptorBase;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.workflow.unsafe.WorkflowUnsafe;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs each flow on a task queue of its own. The server skips the run's waits, and calls have a virtual clock. */
final class TemporalHarness implements Harness {
    private final TestServer server = TestServer.inProcess();
    private final VirtualClock callClock = new VirtualClock();
    private final List<Duration> timers = new CopyOnWriteArrayList<>();

    @Override
    public <I, R extends FlowResult> Deployment<I, R> deploy(
            RunOptions.Builder options, Function<RunOptions, AbstractFlow<I, ?, R>> constructor) {
        AbstractFlow<I, ?, R> flow = constructor.apply(options.clock(callClock).build());
        TemporalHost host = server.host(UUID.randomUUID().toString()).build();
        server.startWorker(host, WorkerFactoryOptions.newBuilder().setWorkerInterceptors(new TimerLog()), flow);
        TemporalFlow<I, R> client = TestServer.clientOf(host, flow);
        return (runId, input) -> {
            RunHandle<R> run = client.start(runId, input);
            return new Started<>(run::cancel, () -> run.result().join());
        };
    }

    @Override
    public List<Duration> waits() {
        return List.copyOf(timers);
    }

    @Override
    public void sleep(Duration duration) throws InterruptedException {
        callClock.sleep(duration);
    }

    @Override
    public Optional<String> whyNot(Ability ability) {
        return Optional.ofNullable(
                switch (ability) {
                    case RATE_LIMITS -> "the server keeps rate limits, and the in-process one has none";
                    case ERRORS -> "an Error cannot leave its worker; it fails the workflow";
                    case LAZY_KEYS -> "a stream cannot be sent to a worker";
                    case ONE_CLOCK -> "the server's clock skips waits, but not the time within a call";
                    case CALLS_SEE_HALTS -> "a call that has been scheduled does not hear that its loop has halted";
                    default -> null;
                });
    }

    @Override
    public void close() {
        server.close();
    }

    /** Notes the timers that workflows ask of the SDK. */
    private final class TimerLog extends WorkerInterceptorBase {
        @Override
        public WorkflowInboundCallsInterceptor interceptWorkflow(WorkflowInboundCallsInterceptor next) {
            return new WorkflowInboundCallsInterceptorBase(next) {
                @Override
                public void init(WorkflowOutboundCallsInterceptor calls) {
                    super.init(new WorkflowOutboundCallsInterceptorBase(calls) {
                        @Override
                        public boolean await(Duration timeout, String reason, Supplier<Boolean> condition) {
                            if (!WorkflowUnsafe.isReplaying()) {
                                timers.add(timeout);
                            }
                            return super.await(timeout, reason, condition);
                        }
                    });
                }
            };
        }
    }
}
