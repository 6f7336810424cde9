package dev.stepwell.temporal;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.temporal.TestServer.await;
import static dev.stepwell.temporal.TestServer.newId;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.temporal.flows.Cart;
import dev.stepwell.temporal.flows.Checkout;
import dev.stepwell.temporal.flows.CheckoutFlow;
import dev.stepwell.temporal.flows.Shop;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several workers on a real server. */
class ServerWorkersTest {
    @AutoClose
    private final TestServer server = TestServer.real();

    private final String id = newId();
    private final Shop shop = new Shop();
    private final List<Process> processes = new ArrayList<>();

    @AfterEach
    void endProcesses() {
        processes.forEach(Process::destroyForcibly);
    }

    @Test
    void twoProcessesShareALoopAndItOutlivesOneOfThem(@TempDir Path folder) throws Exception {
        Path doomed = folder.resolve("doomed");
        Path survivor = folder.resolve("survivor");
        // The doomed worker hangs in its 40th call, so that the kill is sure to cost one.
        Process victim = startProcess(doomed, 40);
        startProcess(survivor, -1);
        await("both workers", () -> Files.exists(doomed) && Files.exists(survivor));
        Cart cart = Cart.count(500);

        var run = host().flow(WorkerProcess_StampingFlow.class).start(id, cart);
        await(
                "calls on both workers",
                () -> lines(doomed).size() >= 40 && !lines(survivor).isEmpty());
        victim.destroyForcibly().waitFor();

        var stamps = run.result().get(3, TimeUnit.MINUTES).stamps();
        assertThat(stamps.values())
                .isEqualTo(cart.items().stream().map(item -> item + " stamped").toList());
        assertThat(stamps.attempts()).isEqualTo(500);
        List<String> calls =
                Stream.concat(lines(doomed).stream(), lines(survivor).stream()).toList();
        assertThat(Set.copyOf(calls)).hasSize(500);
        assertThat(calls.size()).isAtMost(500 + WorkerProcess.CONCURRENCY);
        assertThat(lines(survivor)).contains(lines(doomed).get(39));
    }

    @Test
    void aCallLostWithItsWorkerRunsAgainWithTheSameKeyAndIsNoFailedAttempt() throws InterruptedException {
        shop.blockOnce("pay");
        WorkerFactory first = startCheckout();
        var run = host().flow(CheckoutFlow.class).start(id, Cart.of("tea"));
        await("the payment", () -> shop.count("pay") == 1);

        first.shutdownNow();
        startCheckout();

        var receipt = run.result().join().receipt();
        assertThat(receipt.value()).isEqualTo("PAY");
        assertThat(receipt.attempts()).isEqualTo(1);
        assertThat(shop.after("key ")).hasSize(2);
        assertThat(Set.copyOf(shop.after("key "))).hasSize(1);
        assertThat(shop.count("tea")).isEqualTo(1);
        assertThat(shop.after("release ")).isEmpty();
    }

    @Test
    void aGracefulShutdownLetsTheCallFinish() throws InterruptedException {
        CompletableFuture<String> paid = new CompletableFuture<>();
        shop.on("pay", paid::get);
        WorkerFactory first = startCheckout();
        var run = host().flow(CheckoutFlow.class).start(id, Cart.of());
        await("the payment", () -> shop.count("pay") == 1);

        first.shutdown();
        Thread.sleep(500); // Several heartbeats.
        paid.complete("r-1");
        startCheckout();

        assertThat(run.result().join().receipt().value()).isEqualTo("r-1");
        assertThat(shop.count("pay")).isEqualTo(1);
    }

    @Test
    void aWorkerWithOtherStepsMakesNoCallAndRollingBackResumesTheRun() throws Exception {
        shop.blockOnce("pay");
        Shop changedShop = new Shop();
        TemporalHost host = host();
        WorkerFactory first = startCheckout();
        var run = host.flow(CheckoutFlow.class).start(id, Cart.of("tea"));
        await("the payment", () -> shop.count("pay") == 1);

        first.shutdownNow();
        WorkerFactory changed = server.startWorker(host, changedFlow(changedShop));
        await("a failed workflow task", () -> !failedTasks().isEmpty());
        changed.shutdownNow();
        startCheckout();

        assertThat(run.result().get(2, TimeUnit.MINUTES).receipt().value()).isEqualTo("PAY");
        assertThat(failedTasks().get(0)).contains("step 'screen' of Checkout was inserted above 'hold'");
        assertThat(changedShop.calls()).isEmpty();
        assertThat(shop.count("tea")).isEqualTo(1);
    }

    @Test
    void aWorkerWithOtherStepsRefusesACallThatWasAlreadyScheduled() throws Exception {
        Shop changedShop = new Shop();
        TemporalHost host = host();
        WorkerOptions noCalls =
                WorkerOptions.newBuilder().setLocalActivityWorkerOnly(true).build();
        TemporalHost decider = server.host(id)
                .limits(TestServer.LOWERED)
                .workerOptions(noCalls)
                .build();
        server.startWorker(decider, new CheckoutFlow(new Checkout(shop)));
        var run = host.flow(CheckoutFlow.class).start(id, Cart.of("tea"));
        await("a scheduled call", () -> !server.activities(id).isEmpty());

        WorkerFactory changed = server.startWorker(host, changedFlow(changedShop));
        await(
                "a refusal",
                () -> server.history(id).stream().anyMatch(HistoryEvent::hasActivityTaskFailedEventAttributes));
        changed.shutdown();
        changed.awaitTermination(10, TimeUnit.SECONDS);
        startCheckout();

        assertThat(run.result().get(2, TimeUnit.MINUTES).holds().values()).containsExactly("TEA");
        assertThat(changedShop.calls()).isEmpty();
    }

    @Workflow(input = Cart.class)
    record Limited(List<Long> times) {
        @Step
        @Loop(items = "items", concurrency = 16)
        @RateLimit("8/s")
        void calls(String item) {
            times.add(System.nanoTime());
        }
    }

    @Test
    void aRateLimitIsNotMultipliedByTheWorkers() {
        List<Long> times = new CopyOnWriteArrayList<>();
        TemporalHost host = host();
        for (int worker = 0; worker < 4; worker++) {
            server.startWorker(host, new ServerWorkersTest_LimitedFlow(new Limited(times)));
        }

        host.flow(ServerWorkersTest_LimitedFlow.class).run(id, Cart.count(56));

        // A second's worth may pass at once, and the other 48 take six. Four limiters would take under two.
        assertThat(times).hasSize(56);
        assertThat(Duration.ofNanos(Collections.max(times) - Collections.min(times)))
                .isAtLeast(Duration.ofSeconds(5));
    }

    @Workflow(deadline = "1s")
    record Hasty() {
        @Step
        void call() {}
    }

    @Test
    void theDeadlineEndsACallThatNoWorkerTakes() {
        WorkerOptions noCalls =
                WorkerOptions.newBuilder().setLocalActivityWorkerOnly(true).build();
        TemporalHost host = server.host(id).workerOptions(noCalls).build();
        server.startWorker(host, new ServerWorkersTest_HastyFlow(new Hasty()));

        assertThat(host.flow(ServerWorkersTest_HastyFlow.class)
                        .tryRun(id, null)
                        .call()
                        .reason())
                .isEqualTo(Reason.DEADLINE);
    }

    private TemporalHost host() {
        return server.host(id).limits(TestServer.LOWERED).build();
    }

    private WorkerFactory startCheckout() {
        return server.startWorker(host(), new CheckoutFlow(new Checkout(shop)));
    }

    private static AbstractFlow<?, ?, ?> changedFlow(Shop shop) {
        return new dev.stepwell.temporal.flows.changed.CheckoutFlow(
                new dev.stepwell.temporal.flows.changed.Checkout(shop));
    }

    private List<String> failedTasks() {
        return server.history(id).stream()
                .map(event -> event.getWorkflowTaskFailedEventAttributes()
                        .getFailure()
                        .getMessage())
                .filter(message -> message.contains("Checkout"))
                .toList();
    }

    private Process startProcess(Path log, int hangAt) throws IOException {
        Process process = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        WorkerProcess.class.getName(),
                        id,
                        log.toString(),
                        Integer.toString(hangAt))
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target", "worker-" + log.getFileName() + ".log")
                        .toFile())
                .start();
        processes.add(process);
        return process;
    }

    private static List<String> lines(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
