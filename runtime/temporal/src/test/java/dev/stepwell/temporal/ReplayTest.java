package dev.stepwell.temporal;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.temporal.TestServer.await;
import static dev.stepwell.temporal.TestServer.newId;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.temporal.flows.Cart;
import dev.stepwell.temporal.flows.Checkout;
import dev.stepwell.temporal.flows.CheckoutFlow;
import dev.stepwell.temporal.flows.Shop;
import dev.stepwell.temporal.flows.Tour;
import dev.stepwell.temporal.flows.TourFlow;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.common.WorkflowExecutionHistory;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Histories that a real server recorded must replay for ever: users' open runs are made of the same. */
class ReplayTest {
    private static final Path HISTORIES = Path.of("src/test/resources/histories/v1");

    private final Shop shop = new Shop();

    private TourFlow tour(RunOptions options) {
        return new TourFlow(new Tour(shop), new CheckoutFlow(new Checkout(shop)), options);
    }

    @ParameterizedTest
    @ValueSource(strings = {"succeeded", "cancelled", "failed", "failed-segment", "failed-undos"})
    void aRecordedHistoryReplaysWithNoCallAndNoEvent(String name) throws Exception {
        List<FlowEvent> events = new CopyOnWriteArrayList<>();

        replay(name, tour(RunOptions.builder().listener(events::add).build()));

        assertThat(shop.calls()).isEmpty();
        assertThat(events).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"succeeded", "failed-segment"})
    void anOverrideThatWouldChangeTheDecisionsIsNamed(String name) {
        Properties overrides = new Properties();
        overrides.setProperty("stepwell.Checkout.pay.retry.max", "1");
        TourFlow changed = tour(RunOptions.builder().overrides(overrides).build());

        assertThat(assertThrows(RuntimeException.class, () -> replay(name, changed)))
                .hasMessageThat()
                .contains("retry.max of Tour.order/Checkout.pay was 3 and is now 1");
    }

    /** Adds the histories of a new format. Those that exist are never written again. */
    @Test
    @EnabledIfSystemProperty(named = "record", matches = "true")
    void record() throws Exception {
        try (TestServer server = TestServer.real()) {
            var tour = server.deploy(TestServer.LOWERED, tour(RunOptions.defaults()));
            shop.fail("quote").blockOnce("slow");
            String succeeded =
                    tour.run(newId(), Cart.of("tea", "x".repeat(20_000))).runId();

            var cancelled = tour.start(newId(), Cart.of("tea", "slow"));
            await("the call", () -> shop.count("slow") == 1);
            cancelled.cancel();
            cancelled.result().join();

            shop.fail("ship");
            String failed = tour.tryRun(newId(), Cart.count(50)).runId();
            List<String> parts = server.parts(failed);

            save(server, "succeeded", succeeded);
            save(server, "cancelled", cancelled.runId());
            save(server, "failed", failed);
            save(
                    server,
                    "failed-segment",
                    parts.stream()
                            .filter(id -> id.contains("hold@"))
                            .findFirst()
                            .orElseThrow());
            save(server, "failed-undos", parts.get(parts.size() - 1));
        }
    }

    private static void save(TestServer server, String name, String workflowId) throws IOException {
        Files.createDirectories(HISTORIES);
        // The SDK puts the host's name in its identity.
        String json = server.client
                .fetchHistory(workflowId)
                .toJson(false)
                .replace(server.client.getOptions().getIdentity(), "worker");
        try (OutputStream out =
                new GZIPOutputStream(Files.newOutputStream(file(name), java.nio.file.StandardOpenOption.CREATE_NEW))) {
            out.write(json.getBytes(StandardCharsets.UTF_8));
        }
    }

    private static void replay(String name, TourFlow flow) throws Exception {
        try (TestServer server = TestServer.inProcess();
                InputStream in = new GZIPInputStream(Files.newInputStream(file(name)))) {
            String json = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            HistoryEvent start =
                    WorkflowExecutionHistory.fromJson(json).getEvents().get(0);
            String id = start.getWorkflowExecutionStartedEventAttributes().getWorkflowId();
            Worker worker =
                    TemporalHost.of(server.client, "replay").register(WorkerFactory.newInstance(server.client), flow);
            worker.replayWorkflowExecution(WorkflowExecutionHistory.fromJson(json, id));
        }
    }

    private static Path file(String name) {
        return HISTORIES.resolve(name + ".json.gz");
    }
}
