package dev.stepwell.samples.spring;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.RunInfo;
import dev.stepwell.runtime.RunOptions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.slf4j.MDC;

/** The manual's two ways of getting logging context to worker threads. */
class MdcTest {
    @Workflow(input = Logging.Input.class)
    static class Logging {
        record Input(List<Integer> items, String name) {}

        private final CountDownLatch bothWorkers = new CountDownLatch(2);

        @Step
        @Loop(items = "items", concurrency = 2)
        String read(int item, String name) throws InterruptedException {
            bothWorkers.countDown();
            bothWorkers.await();
            return MDC.get(name);
        }
    }

    static class StepInMdc implements FlowListener {
        @Override
        public void on(FlowEvent event) {}

        @Override
        public AutoCloseable enter(RunInfo run, CallPath path) {
            return MDC.putCloseable("step", run.id() + " " + path);
        }
    }

    static Executor withCallersMdc(Executor pool) {
        return task -> {
            Map<String, String> callers = MDC.getCopyOfContextMap();
            pool.execute(() -> {
                MDC.setContextMap(callers == null ? Map.of() : callers);
                try {
                    task.run();
                } finally {
                    MDC.clear();
                }
            });
        };
    }

    @Test
    void aListenerNamesTheCallOnEveryWorker() {
        RunOptions options = RunOptions.builder().listener(new StepInMdc()).build();

        assertThat(new MdcTest_LoggingFlow(new Logging(), options)
                        .run("run-1", new Logging.Input(List.of(1, 2), "step")))
                .containsExactly("run-1 read[0]#1", "run-1 read[1]#1");
        assertThat(MDC.get("step")).isNull();
    }

    @Test
    void anExecutorCarriesTheCallersContextThroughStartToEveryWorker() {
        ExecutorService pool = Executors.newCachedThreadPool();
        RunOptions options = RunOptions.builder().executor(withCallersMdc(pool)).build();
        MDC.put("request", "r-7");
        var run = new MdcTest_LoggingFlow(new Logging(), options).start(new Logging.Input(List.of(1, 2), "request"));
        MDC.remove("request");

        assertThat(run.result().join().read().values()).containsExactly("r-7", "r-7");
        pool.shutdown();
    }
}
