package dev.stepwell.temporal;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.stepwell.temporal.TestServer.await;
import static dev.stepwell.temporal.TestServer.newId;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import dev.stepwell.runtime.Reason;
import dev.stepwell.temporal.flows.Cart;
import dev.stepwell.temporal.flows.Checkout;
import dev.stepwell.temporal.flows.CheckoutFlow;
import dev.stepwell.temporal.flows.Shop;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowFailedException;
import io.temporal.common.converter.DataConverter;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.workflow.unsafe.WorkflowUnsafe;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A worker's data converter throws: at one payload, which fails its step, or at all, which holds the run. */
class ConverterFaultTest {

    private final String id = newId();
    private final Shop shop = new Shop();
    private final CheckoutFlow flow = new CheckoutFlow(new Checkout(shop));
    private TestServer server;

    @AfterEach
    void closeServer() {
        if (server != null) {
            server.close();
        }
    }

    /** Starts a worker with this converter, and returns a client whose own converter works. */
    private TemporalFlow<Cart, CheckoutFlow.Result> deploy(TemporalHost.Builder builder, DataConverter converter) {
        TemporalHost host = builder.build();
        WorkerFactory factory = server.newFactory(converter);
        host.register(factory, flow);
        factory.start();
        return host.flow(CheckoutFlow.class);
    }

    private TemporalFlow<Cart, CheckoutFlow.Result> inProcess(Predicate<String> toEncode, Predicate<String> toDecode) {
        server = TestServer.inProcess();
        return deploy(server.host(id).limits(TestServer.LOWERED), Codecs.failing(toEncode, toDecode));
    }

    /** No task has failed, and a worker whose converter takes everything replays the run and its parts. */
    private void assertSoundHistory(String workflowId) throws Exception {
        assertThat(server.history(workflowId).stream()
                        .filter(HistoryEvent::hasWorkflowTaskFailedEventAttributes)
                        .toList())
                .isEmpty();
        Worker worker =
                TemporalHost.of(server.client, newId()).register(WorkerFactory.newInstance(server.client), flow);
        worker.replayWorkflowExecution(server.client.fetchHistory(workflowId));
        for (String part : server.parts(workflowId)) {
            assertSoundHistory(part);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRefusedValueFailsItsStepAndIsUndoneWithTheRest(boolean onEncoding) throws Exception {
        Predicate<String> refused = text -> text.contains("WINE");
        var checkout = onEncoding ? inProcess(refused, text -> false) : inProcess(text -> false, refused);

        var holds = checkout.tryRun(id, Cart.of("tea", "wine")).holds();

        assertThat(holds.reason()).isEqualTo(Reason.HOST_LIMIT);
        assertThat(holds.error().orElseThrow())
                .hasMessageThat()
                .startsWith("the value of key 'holds' is refused by the data converter");
        assertThat(shop.calls()).containsExactly("tea", "wine", "release tea", "release wine");
        assertSoundHistory(id);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20_000})
    void aRefusedCallIsNotMadeAndTheOthersAreUndone(int padding) throws Exception {
        var checkout = inProcess(text -> text.contains("\"item\":\"wine"), text -> false);

        var holds = checkout.tryRun(id, Cart.of("a", "b", "c", "d", "e", "wine" + " ".repeat(padding)))
                .holds();

        assertThat(holds.error().orElseThrow())
                .hasMessageThat()
                .containsMatch("a call of 'hold'.* is refused by the data converter");
        assertThat(shop.after("wine")).isEmpty();
        assertThat(shop.after("release ")).containsExactly("a", "b", "c", "d", "e");
        assertSoundHistory(id);
    }

    @Test
    void aRefusedResultFailsTheRunWhichIsUndone() throws Exception {
        var checkout = inProcess(text -> text.contains("TEA") && text.contains("PAY"), text -> false);

        var result = checkout.tryRun(id, Cart.of("tea"));

        assertThat(result.failure().orElseThrow())
                .hasMessageThat()
                .containsMatch("the run's result.* is refused by the data converter");
        assertThat(shop.after("release ")).containsExactly("tea");
        assertSoundHistory(id);
    }

    @Test
    void aRunWithNoResultThatPassesStillEnds() throws Exception {
        var checkout = inProcess(text -> text.startsWith("{\"keys\""), text -> false);

        var failed = assertThrows(WorkflowFailedException.class, () -> checkout.tryRun(id, Cart.of("tea")));

        assertThat(failed).hasCauseThat().hasMessageThat().contains("its result is refused by the data converter");
        assertThat(shop.after("release ")).containsExactly("tea");
        assertSoundHistory(id);
    }

    @Test
    void aPartWhoseAnswerIsRefusedUndoesItsOwnCalls() throws Exception {
        var checkout = inProcess(text -> text.startsWith("{\"result\"") && text.contains("\"I49\""), text -> false);

        var holds = checkout.tryRun(id, Cart.count(50)).holds();

        assertThat(holds.error().orElseThrow())
                .hasMessageThat()
                .containsMatch("what key 'holds' gained .* is refused by the data converter");
        assertThat(shop.after("release "))
                .containsExactlyElementsIn(Cart.count(50).items());
        assertSoundHistory(id);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wine", "signature"})
    void aRunWhoseStartIsRefusedMakesNoCall(String word) {
        var checkout = inProcess(text -> false, text -> text.contains(word));

        var refused = assertThrows(WorkflowFailedException.class, () -> checkout.tryRun(id, Cart.of("wine")));

        assertThat(refused)
                .hasCauseThat()
                .hasMessageThat()
                .containsMatch("of Checkout is refused by the data converter.*RunRefused");
        assertThat(shop.calls()).isEmpty();
    }

    @Test
    void aCallThatAWorkerCannotDecodeWaitsAndIsNotLost() throws Exception {
        AtomicInteger failures = new AtomicInteger(2 * RemoteCall.MOST_LOSSES);
        var checkout = inProcess(
                text -> false, text -> inActivity() && text.contains("\"pay\"") && failures.getAndDecrement() > 0);

        assertThat(checkout.run(id, Cart.of("tea")).receipt().attempts()).isEqualTo(1);

        assertThat(failures.get()).isLessThan(0);
        assertThat(shop.count("pay")).isEqualTo(1);
        assertSoundHistory(id);
    }

    private static boolean inActivity() {
        return !WorkflowUnsafe.isWorkflowThread();
    }

    @Test
    void anAnswerOutlastsAnOutageAndItsCallIsNotRepeated() {
        AtomicInteger failures = new AtomicInteger();
        shop.on("pay", () -> {
            failures.set(6);
            return "r-1";
        });
        var checkout = inProcess(text -> failures.getAndDecrement() > 0, text -> false);

        assertThat(checkout.run(id, Cart.of()).receipt().value()).isEqualTo("r-1");
        assertThat(shop.count("pay")).isEqualTo(1);
    }

    /** Run number n meets a failure at its n-th conversion. They run at once, as some wait for a task's timeout. */
    @Test
    void noSingleFailureAnywhereLosesAnUndo() {
        int runs = 50;
        Map<String, AtomicInteger> conversions = new ConcurrentHashMap<>();
        Predicate<String> failsNow = run ->
                conversions.computeIfAbsent(run, unused -> new AtomicInteger()).getAndIncrement()
                        == Integer.parseInt(run);
        shop.fail("wine");
        server = TestServer.inProcess();
        var checkout = deploy(server.host(id), Codecs.failingFor(failsNow));

        var started = IntStream.range(0, runs)
                .mapToObj(n -> checkout.start(Integer.toString(n), Cart.of("tea" + n, "wine")))
                .toList();

        for (var run : started) {
            var errors = run.result().join().holds().errors();
            assertWithMessage(run.runId())
                    .that(errors.stream()
                            .map(item -> item.error().orElseThrow().getMessage())
                            .toList())
                    .containsExactly("no luck with wine");
            assertThat(shop.calls()).contains("release tea" + run.runId());
        }
        // The last run had fewer conversions than its number, so each of them has failed in some run.
        assertThat(conversions.get(Integer.toString(runs - 1)).get()).isIn(Range.open(20, runs));
    }

    @Test
    void anOutageHoldsTheRunWhichSaysSoAndThenUndoesItsCalls() throws InterruptedException {
        server = TestServer.real();
        AtomicBoolean down = new AtomicBoolean();
        shop.on("wine", () -> {
            await("the first call", () -> shop.count("tea") > 0);
            down.set(true);
            throw new IllegalStateException("no wine");
        });
        Predicate<String> fails = text -> down.get() && !inActivity();
        var unused = deploy(server.host(id), Codecs.failing(fails, fails));
        var checkout =
                server.host(id).heartbeatTimeout(Duration.ofSeconds(1)).build().flow(CheckoutFlow.class);
        List<String> warnings = new CopyOnWriteArrayList<>();
        Logger log = Logger.getLogger("dev.stepwell");
        log.setLevel(Level.WARNING);
        log.setFilter(record -> !warnings.add(record.getMessage()));
        try {
            var result = checkout.start(id, Cart.of("tea", "wine")).result();
            await(
                    "the client's warning",
                    () -> warnings.stream().anyMatch(line -> line.contains(id + "\" of Checkout waits for a worker")));
            assertThat(server.history(id).toString()).contains("data converter failed");
            assertThat(shop.after("release ")).isEmpty();

            down.set(false);

            assertThat(result.join().succeeded()).isFalse();
            assertThat(shop.calls()).containsExactly("tea", "wine", "release tea");
        } finally {
            log.setFilter(null);
            log.setLevel(null);
        }
    }
}
