package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.jdbc.JournalException.Kind.LEASE_LOST;
import static dev.stepwell.jdbc.JournalException.Kind.NEWER_FORMAT;
import static dev.stepwell.jdbc.JournalException.Kind.OWNED;
import static dev.stepwell.jdbc.JournalException.Kind.UNAVAILABLE;
import static dev.stepwell.jdbc.Remote.CRASH;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseFaultTest extends OnBothDatabases {
    private static final Items ITEMS = Items.of("a", "b", "c");

    private BookingFlow flow(JdbcJournal on) {
        return new BookingFlow(new Booking(remote), with(on));
    }

    @Test
    void aLockedDatabaseStopsTheRunAndUndoesNothing() throws SQLException {
        try (JdbcJournal hasty =
                        JdbcJournal.builder().timeout(Duration.ofSeconds(1)).open(database.source());
                Connection locker = database.source().getConnection();
                Statement lock = locker.createStatement()) {
            remote.on(
                    "b",
                    () -> lock.execute(dialect == Dialect.SQLITE ? "BEGIN IMMEDIATE" : "BEGIN; LOCK stepwell_records"));
            assertThat(refusal(UNAVAILABLE, () -> flow(hasty).tryRun("r", ITEMS)))
                    .startsWith("run \"r\" of Booking: the database failed");
            lock.execute("ROLLBACK");
        }
        assertThat(remote.takeCalls()).containsExactly("a", "b").inOrder();

        assertThat(flow(journal).run("r", ITEMS)).isEqualTo("CONFIRM[A, B, C]");
        assertThat(remote.takeCalls()).containsNoneOf("a", "undo A");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDroppedConnectionAtAnyWriteCostsNothing(boolean writeLands) {
        Wire wire = new Wire(database.source());
        wire.heals = true;
        try (JdbcJournal shaky = JdbcJournal.of(wire.source())) {
            for (int writes = 0; writes < 7; writes++) {
                wire.cutAfter(writes, writeLands);
                assertThat(flow(shaky).run("r" + writes, ITEMS)).isEqualTo("CONFIRM[A, B, C]");
                assertThat(flow(journal).run("r" + writes, ITEMS)).isEqualTo("CONFIRM[A, B, C]");
                assertThat(remote.takeCalls())
                        .containsExactly("a", "b", "c", "confirm")
                        .inOrder();
            }
        }
    }

    @Test
    void anOwnerWhoseLeaseWasTakenWritesNothingAndStartsNoCall() {
        remote.on("b", () -> database.execute("UPDATE stepwell_runs SET lease = 1"));
        refusal(LEASE_LOST, () -> flow(journal).tryRun("r", ITEMS));
        assertThat(remote.takeCalls()).containsExactly("a", "b").inOrder();
        assertThat(String.join("", database.execute("SELECT records FROM stepwell_records")))
                .doesNotContain("\"B\"");
    }

    @Test
    void anOwnerOnAnotherMachineKeepsItsRunUntilTheLeaseRunsOut() {
        remote.on("b", CRASH);
        crashes(() -> flow(journal).run("r", ITEMS));
        database.execute("UPDATE stepwell_runs SET lease = 1, lease_until = " + dialect.now + " + 3600000,"
                + " owner = '{\"machine\":\"far\",\"pid\":99999999,\"started\":0,\"instance\":\"other\"}'");
        assertThat(refusal(OWNED, () -> flow(journal).run("r", ITEMS))).contains("process 99999999 on another machine");

        database.execute("UPDATE stepwell_runs SET lease_until = " + dialect.now);
        assertThat(flow(journal).run("r", ITEMS)).isEqualTo("CONFIRM[A, B, C]");
    }

    @Test
    void theLeaseIsRenewedDuringALongCall() {
        String until = "SELECT lease_until FROM stepwell_runs";
        remote.on("a", () -> {
            List<String> first = database.execute(until);
            waitUntil(() -> !database.execute(until).equals(first));
        });
        try (JdbcJournal brisk =
                JdbcJournal.builder().lease(Duration.ofMillis(100)).open(database.source())) {
            assertThat(flow(brisk).run("r", ITEMS)).isEqualTo("CONFIRM[A, B, C]");
        }
    }

    @Test
    void aNewerFormatIsRefused() {
        database.execute("UPDATE stepwell_format SET version = 2");
        assertThat(refusal(NEWER_FORMAT, database::open)).contains("it has format 2");
    }

    @Test
    void manyJournalsMayCreateTheTablesAtOnce() {
        for (int round = 0; round < 3; round++) {
            try (TestDatabase empty = TestDatabase.create(dialect, folder)) {
                inParallel(6, i -> empty.open().close());
                assertThat(empty.execute("SELECT version FROM stepwell_format")).containsExactly("1");
            }
        }
    }

    @Test
    void aCallTakesOneCommitAndAResumeOneRead() {
        Wire wire = new Wire(database.source());
        Items items =
                new Items(IntStream.range(0, 200).mapToObj(Integer::toString).toList());
        try (JdbcJournal counted = JdbcJournal.of(wire.source())) {
            remote.on("confirm", CRASH);
            crashes(() -> flow(counted).run("r", items));
            // The list of items has a commit of its own only if the journal's beat falls in the first call.
            int listedAlone = database.execute(
                            "SELECT seq FROM stepwell_records WHERE seq = 0 AND records NOT LIKE '%ATTEMPT%'")
                    .size();
            assertThat(wire.count("INSERT INTO stepwell_records")).isEqualTo(200 + listedAlone);

            flow(counted).run("r", items);
            assertThat(wire.count("SELECT records")).isEqualTo(1);
        }
    }

    @Test
    void runsThatWaitAtTheSameTimeShareACommit() throws Exception {
        Wire wire = new Wire(database.source());
        CountDownLatch goOn = new CountDownLatch(1);
        List<Thread> callers = new CopyOnWriteArrayList<>();
        try (JdbcJournal counted =
                        JdbcJournal.builder().timeout(Duration.ofMinutes(1)).open(wire.source());
                Connection locker = database.source().getConnection();
                Statement lock = locker.createStatement()) {

            for (int i = 0; i < 8; i++) {
                remote.on("a", () -> {
                    remote.block(goOn).perform();
                    callers.add(Thread.currentThread());
                });
                var unused = flow(counted).start("r" + i, Items.of("a"));
            }
            remote.awaitBlocked(8);
            lock.execute(dialect == Dialect.SQLITE ? "BEGIN IMMEDIATE" : "BEGIN; LOCK stepwell_records");
            wire.statements.clear();
            IntStream.range(0, 8).forEach(i -> remote.on("confirm", remote.block()));
            goOn.countDown();
            waitUntil(() -> callers.size() == 8
                    && callers.stream()
                                    .filter(caller -> caller.getState() != Thread.State.WAITING)
                                    .count()
                            <= 1);
            lock.execute("ROLLBACK");
            remote.awaitBlocked(8);
            // The first, which met the lock; those that waited behind it; and the last, if it was still on its way.
            assertThat(wire.count("INSERT INTO stepwell_records")).isAtMost(3);
        }
    }
}
