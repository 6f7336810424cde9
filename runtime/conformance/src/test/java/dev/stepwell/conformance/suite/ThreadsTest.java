package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunOptions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** Which threads do the work. */
class ThreadsTest extends LocalCases {
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

    private ConcurrencyCases_WideFlow wide() {
        service.onOthers(number -> threads.add(Thread.currentThread()));
        return new ConcurrencyCases_WideFlow(new ConcurrencyCases.Wide(service), options.build());
    }

    @Test
    void aCallUnderATimeoutSeesTheCallersThreadLocal() {
        ThreadLocal<String> local = new ThreadLocal<>();
        List<String> seen = new ArrayList<>();
        service.on("a", number -> seen.add(local.get()));
        local.set("mine");

        new TimeoutCases_RetriedFlow(new TimeoutCases.Retried(service), options.build()).run();

        assertThat(seen).containsExactly("mine");
    }

    @Test
    void defaultWorkersDoNotKeepTheJvmAlive() {
        CountDownLatch all = new CountDownLatch(3);
        service.on("a", number -> {
            threads.add(Thread.currentThread());
            all.countDown();
            Service.await(all);
        });

        wide().start(Items.of("a", "a", "a")).result().join();

        assertThat(threads.stream().map(Thread::isDaemon)).containsExactly(true, true, true);
    }

    @Test
    void aWorkerThatIsUsedAgainHasEachCallersClassLoader() {
        var flow = wide();
        Thread caller = Thread.currentThread();
        ClassLoader usual = caller.getContextClassLoader();
        Set<ClassLoader> seen = ConcurrentHashMap.newKeySet();
        service.onOthers(number -> seen.add(Thread.currentThread().getContextClassLoader()));
        try {
            for (int run = 0; run < 3; run++) {
                ClassLoader own = new ClassLoader(usual) {};
                caller.setContextClassLoader(own);
                seen.clear();

                flow.start(Items.count(6)).result().join();

                assertThat(seen).containsExactly(own);
            }
        } finally {
            caller.setContextClassLoader(usual);
        }
    }

    @Test
    void thereIsNoTaskPerWaitingItem() {
        AtomicInteger tasks = new AtomicInteger();
        options.executor(task -> {
            tasks.incrementAndGet();
            new Thread(task).start();
        });

        assertThat(wide().run(Items.count(1000))).hasSize(1000);
        assertThat(tasks.get()).isAtMost(3);
    }

    @Test
    void anExecutorThatRefusesLeavesTheWorkToTheCaller() {
        options.executor(task -> {
            throw new RejectedExecutionException();
        });

        assertThat(wide().run(Items.count(9))).hasSize(9);
        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void anExecutorThatRunsTasksInPlaceWorks() {
        options.executor(Runnable::run);

        assertThat(wide().start(Items.count(9)).result().join().done().values()).hasSize(9);
        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Workflow(input = Items.class)
    record Grid() {
        @Step
        @Loop(items = "items", max = 9, concurrency = 4)
        @Subflow(ConcurrencyCases.Group.class)
        Items rows(String item) {
            return Items.count(5);
        }
    }

    @Test
    void nestedWorkOnOneThreadDoesNotDeadlock() {
        ExecutorService single = Executors.newSingleThreadExecutor();
        var group = new ConcurrencyCases_GroupFlow(new ConcurrencyCases.Group(service));
        var flow = new ThreadsTest_GridFlow(
                new Grid(), group, RunOptions.builder().executor(single).build());

        var result = flow.start(Items.count(9)).result().join();

        single.shutdown();
        assertThat(result.rows().values()).hasSize(9);
    }

    @Test
    void aRunCancelledBeforeItBeginsMakesNoCall() {
        Deque<Runnable> queue = new ArrayDeque<>();
        options.executor(queue::add);
        var handle = wide().start(Items.of("a"));

        handle.cancel();
        queue.pop().run();

        assertThat(failure(handle.result().join()).reason()).isEqualTo(Reason.CANCELLED);
        assertCalls();
    }

    @Test
    void anErrorCompletesTheFutureExceptionally() {
        service.on("a", number -> {
            throw new LinkageError();
        });

        var thrown = assertThrows(
                CompletionException.class, wide().start(Items.of("a", "b")).result()::join);

        assertThat(thrown).hasCauseThat().isInstanceOf(LinkageError.class);
    }

    @Workflow(input = Items.class)
    record Spin(List<String> leaks) {
        @Step
        @Loop(items = "items")
        @Timeout("1ms")
        @Fallback("timedOut")
        int spun(String item, @Index int index) {
            long end = System.nanoTime() + 900_000 + index * 1_000L;
            while (System.nanoTime() < end) {
                Thread.onSpinWait();
            }
            return index;
        }

        int timedOut(Exception error) {
            LockSupport.parkNanos(100_000);
            if (Thread.currentThread().isInterrupted() || !(error instanceof TimeoutException)) {
                leaks.add(error.toString());
            }
            return -1;
        }
    }

    @Test
    void callsThatRaceTheirTimeoutOnTheRealClockLeakNoInterrupt() {
        Spin steps = new Spin(new ArrayList<>());

        var spun = new ThreadsTest_SpinFlow(steps).tryRun(Items.count(400)).spun();

        assertThat(spun.values()).hasSize(400);
        assertThat(steps.leaks()).isEmpty();
    }

    record Stuck(Service service) {
        @Step
        @Timeout("20ms")
        void call() throws InterruptedException {
            service.awaitInterrupt();
        }
    }

    @Workflow(deadline = "20ms")
    record Late(Service service) {
        @Step
        void call() throws InterruptedException {
            service.awaitInterrupt();
        }
    }

    @Test
    void theRealClockFiresTimeoutsAndDeadlines() {
        assertThat(failure(new ThreadsTest_StuckFlow(new Stuck(service)).tryRun()))
                .hasCauseThat()
                .isInstanceOf(TimeoutException.class);
        assertThat(failure(new ThreadsTest_LateFlow(new Late(service)).tryRun()).reason())
                .isEqualTo(Reason.DEADLINE);
    }
}
