package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.jdbc.Remote.CRASH;
import static dev.stepwell.jdbc.Remote.FAIL;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.stepwell.jdbc.ValuesTest.Money;
import dev.stepwell.jdbc.ValuesTest.MoneyMixIn;
import dev.stepwell.json.JsonCodec;
import dev.stepwell.runtime.RunOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/durable.md. */
class ManualTest {
    @TempDir
    Path folder;

    private final Remote remote = new Remote();
    private final Booking steps = new Booking(remote);
    private final Items seats = Items.of("1A", "1B");

    private void book() {
        try (var journal = JdbcJournal.sqlite(folder.resolve("runs.db"))) {
            var options = RunOptions.builder().journal(journal).build();
            var flow = new BookingFlow(steps, options);
            flow.run("booking-42", seats); // the same id resumes, or returns the stored result
        }
    }

    @Test
    void theSameIdResumes() {
        remote.on("1B", CRASH);
        OnBothDatabases.crashes(this::book);
        book();
        book();
        assertThat(remote.takeCalls())
                .containsExactly("1A", "1B", "1B", "confirm")
                .inOrder();
    }

    @Test
    void runsAreManaged() {
        DataSource dataSource = TestDatabase.create(Dialect.SQLITE, folder).source();
        ObjectMapper mapper = JsonCodec.mapperBuilder()
                .addMixIn(Money.class, MoneyMixIn.class)
                .build();
        JdbcJournal journal = JdbcJournal.builder()
                .codec(JsonCodec.of(mapper))
                .lease(Duration.ofMinutes(1))
                .open(dataSource);
        try (journal) {
            var flow = new BookingFlow(steps, OnBothDatabases.with(journal));
            remote.on("1A", FAIL);
            flow.tryRun("booking-42", seats);

            journal.resumeAll(flow);
            for (StoredRun run : journal.runs(RunState.FAILED)) {
                if (run.workflow().equals("Booking")) {
                    journal.reopen(flow, run.id());
                }
            }
            journal.deleteFinishedBefore(Instant.now().minus(Duration.ofDays(30)));

            assertThat(journal.runs(RunState.SUCCEEDED)).hasSize(1);
        }
    }
}
