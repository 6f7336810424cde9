package dev.stepwell.samples.spring;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@Timeout(180)
class PayoutApplicationTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"sqlite", "postgresql"})
    void paysABatchAndRollsFailedAttemptsBack(String kind) throws Exception {
        try (Server server = new Server(database(kind), new SimulatedBank())) {
            assertThat(server.get("march").statusCode()).isEqualTo(404);
            assertThat(server.put("march", "ada", "busy", "closed")).isEqualTo(202);
            assertThat(server.get("march").statusCode()).isEqualTo(200);
            JsonNode report = server.awaitEnd("march");

            assertThat(report.at("/run/state").asString()).isEqualTo("SUCCEEDED");
            assertThat(server.ledger()).containsExactly("ada", "busy");
            // One for busy and three for closed: application.yaml lowers the five retries to two.
            assertThat(report.at("/steps/0/failedCalls").asInt()).isEqualTo(4);

            assertThat(server.put("march", "ada", "busy", "closed")).isEqualTo(202);
            assertThat(server.put("march", "grace")).isEqualTo(409);
            assertThat(server.put("april", " ")).isEqualTo(400);
            assertThat(server.ledger()).containsExactly("ada", "busy");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sqlite", "postgresql"})
    void aRestartGoesOnWhereTheShutdownStopped(String kind) throws Exception {
        String database = database(kind);
        CountDownLatch reachedGrace = new CountDownLatch(1);
        Bank hanging = (reference, payment) -> {
            if (payment.account().equals("grace")) {
                reachedGrace.countDown();
                new CountDownLatch(1).await();
            }
        };
        try (Server first = new Server(database, hanging)) {
            first.put("march", "ada", "grace", "linus");
            reachedGrace.await();
        }

        List<String> transfers = new CopyOnWriteArrayList<>();
        try (Server second = new Server(database, (reference, payment) -> transfers.add(payment.account()))) {
            assertThat(second.awaitEnd("march").at("/run/state").asString()).isEqualTo("SUCCEEDED");
            assertThat(transfers).containsExactly("grace", "linus").inOrder();
            assertThat(second.ledger()).containsExactly("ada", "grace", "linus");
        }
    }

    private String database(String kind) throws SQLException {
        if (kind.equals("sqlite")) {
            return "jdbc:sqlite:" + folder.resolve("payouts.db");
        }
        String url = System.getenv("STEPWELL_POSTGRES_URL");
        assumeTrue(url != null || "true".equals(System.getenv("CI")), "STEPWELL_POSTGRES_URL is not set");
        String schema = "payouts_" + UUID.randomUUID().toString().replace("-", "");
        try (var connection = DriverManager.getConnection(url);
                var statement = connection.createStatement()) {
            statement.execute("CREATE SCHEMA " + schema);
        }
        return url + "&currentSchema=" + schema;
    }
}
