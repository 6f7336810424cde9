package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.jdbc.JournalException.Kind.UNAVAILABLE;
import static dev.stepwell.jdbc.OnBothDatabases.refusal;
import static dev.stepwell.jdbc.OnBothDatabases.with;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PostgresTest {
    private static final Items ITEMS = Items.of("a", "b", "c");

    private final Remote remote = new Remote();

    private static void shell(String command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder("sh", "-c", command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(process.waitFor()).isEqualTo(0);
    }

    @Test
    void aRunOutlivesARestartOfTheServerAndResumesAfterAnOutage() throws Exception {
        String stop = TestDatabase.setting("STEPWELL_POSTGRES_STOP");
        String start = TestDatabase.setting("STEPWELL_POSTGRES_START");
        remote.on("a", () -> shell(stop + " && " + start)).on("c", () -> shell(stop));
        try (TestDatabase database = TestDatabase.create(Dialect.POSTGRESQL, null);
                JdbcJournal journal = database.open()) {
            BookingFlow flow = new BookingFlow(new Booking(remote), with(journal));
            try {
                refusal(UNAVAILABLE, () -> flow.tryRun("r", ITEMS));
            } finally {
                shell(start);
            }
            assertThat(flow.run("r", ITEMS)).isEqualTo("CONFIRM[A, B, C]");
            assertThat(remote.takeCalls())
                    .containsExactly("a", "b", "c", "c", "confirm")
                    .inOrder();
        }
    }

    @Test
    void aPoolWithoutAutocommitLendsOneConnectionAndGetsItBack() throws SQLException {
        try (TestDatabase database = TestDatabase.create(Dialect.POSTGRESQL, null);
                HikariDataSource pool = new HikariDataSource()) {
            pool.setJdbcUrl(database.url());
            pool.setMaximumPoolSize(1);
            pool.setAutoCommit(false);
            pool.setTransactionIsolation("TRANSACTION_SERIALIZABLE");
            List<String> seen = new ArrayList<>();
            remote.on(
                    "b",
                    () -> seen.addAll(
                            database.execute("SELECT count(*) FROM stepwell_records WHERE records LIKE '%ATTEMPT%'")));
            try (JdbcJournal journal = JdbcJournal.of(pool)) {
                new BookingFlow(new Booking(remote), with(journal)).run("r", ITEMS);
                try (Connection returned = pool.getConnection()) {
                    assertThat(returned.getAutoCommit()).isFalse();
                    assertThat(returned.getTransactionIsolation()).isEqualTo(Connection.TRANSACTION_SERIALIZABLE);
                }
            }
            assertThat(seen).containsExactly("1");
        }
    }
}
