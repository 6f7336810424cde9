package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.jdbc.JournalException.Kind.NEWER_FORMAT;
import static dev.stepwell.jdbc.JournalException.Kind.UNAVAILABLE;
import static dev.stepwell.jdbc.OnBothDatabases.refusal;
import static dev.stepwell.jdbc.OnBothDatabases.with;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteDataSource;

class SqliteTest {
    @TempDir
    Path folder;

    private final Remote remote = new Remote();

    /** Lends connections with the weakest settings, and lets the test look at the latest. */
    private final class Lender extends SQLiteDataSource {
        Connection latest;

        Lender() {
            setUrl("jdbc:sqlite:" + folder.resolve("runs.db"));
            setSynchronous("OFF");
        }

        @Override
        public Connection getConnection() throws SQLException {
            latest = super.getConnection();
            return latest;
        }

        String pragma(String text) throws SQLException {
            try (Statement statement = latest.createStatement();
                    ResultSet row = statement.executeQuery("PRAGMA " + text)) {
                row.next();
                return row.getString(1);
            }
        }
    }

    @Test
    void commitsHoldThroughPowerLoss() {
        Lender lender = new Lender();
        List<String> pragmas = new ArrayList<>();
        remote.on(
                "a",
                () -> pragmas.addAll(List.of(
                        lender.pragma("journal_mode"), lender.pragma("synchronous"), lender.pragma("fullfsync"))));
        try (JdbcJournal journal = JdbcJournal.of(lender)) {
            new BookingFlow(new Booking(remote), with(journal)).run("r", Items.of("a"));
        }
        assertThat(pragmas).containsExactly("wal", "2", "1").inOrder();
    }

    @Test
    void aFullDiskStopsTheRunWhichThenResumes() {
        Lender lender = new Lender();
        String big = "b".repeat(50_000);
        remote.on(big, () -> lender.pragma("max_page_count = 1"));
        try (JdbcJournal journal = JdbcJournal.of(lender)) {
            BookingFlow flow = new BookingFlow(new Booking(remote), with(journal));
            assertThat(refusal(UNAVAILABLE, () -> flow.tryRun("r", Items.of("a", big, "c"))))
                    .contains("disk is full");
            assertThat(remote.takeCalls()).containsExactly("a", big).inOrder();

            flow.run("r", Items.of("a", big, "c"));
            assertThat(remote.takeCalls()).containsExactly(big, "c", "confirm").inOrder();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anyPathIsTakenAsItIsAndKeptPrivate() throws IOException {
        Path file = folder.resolve("new folder/what?mode=memory#%20.db");
        try (JdbcJournal journal = JdbcJournal.sqlite(file)) {
            new BookingFlow(new Booking(remote), with(journal)).run("r", Items.of());
        }
        try (Stream<Path> files = Files.list(file.getParent())) {
            assertThat(files.toList()).containsExactly(file);
        }
        assertThat(Files.size(file)).isGreaterThan(0);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFileOfANewerFormatOrOfAnotherKindIsLeftUntouched() throws IOException {
        Path newer = folder.resolve("newer.db");
        new TestDatabase("jdbc:sqlite:" + newer, null).execute("CREATE TABLE stepwell_format AS SELECT 2 AS version");
        byte[] before = Files.readAllBytes(newer);
        refusal(NEWER_FORMAT, () -> JdbcJournal.sqlite(newer));
        assertThat(Files.readAllBytes(newer)).isEqualTo(before);

        Path notes = Files.writeString(folder.resolve("notes.txt"), "my notes");
        assertThat(refusal(UNAVAILABLE, () -> JdbcJournal.sqlite(notes)))
                .containsMatch("notes.txt cannot be opened.*not a database");
        assertThat(Files.readString(notes)).isEqualTo("my notes");
        refusal(UNAVAILABLE, () -> JdbcJournal.sqlite(folder));
    }
}
