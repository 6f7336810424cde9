package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Which records a short run commits, and when. */
class CommitsTest extends OnBothDatabases {
    record Batch(String prefix, List<String> listed, Set<String> unordered) {}

    @Workflow(input = Batch.class)
    record OverList(Remote remote) {
        @Step
        @Loop(items = "listed")
        String call(String item, String prefix) throws Exception {
            return remote.call(prefix + item);
        }
    }

    @Workflow(input = Batch.class)
    record OverSet(Remote remote) {
        @Step
        @Loop(items = "unordered")
        String call(String item, String prefix) throws Exception {
            return remote.call(prefix + item);
        }
    }

    private static Batch batch(String... items) {
        return new Batch("", List.of(items), new LinkedHashSet<>(List.of(items)));
    }

    @Test
    void aRunOfOneCallCommitsItsStartAndThenAllTheRest() {
        Wire wire = new Wire(database.source());
        try (JdbcJournal counted = JdbcJournal.of(wire.source())) {
            var flow = new CommitsTest_OverListFlow(new OverList(remote), with(counted));
            List<Integer> statements = new ArrayList<>();
            // A run that meets the journal's beat has more, so the least of a few counts.
            for (int run = 0; run < 10; run++) {
                wire.statements.clear();
                flow.run("r" + run, batch("a"));
                statements.add(wire.statements.size());
            }
            // SQLite also looks first, and has two statements in its last transaction.
            assertThat(Collections.min(statements)).isEqualTo(dialect == Dialect.SQLITE ? 4 : 2);
        }
    }

    @Test
    void aLongFirstCallDoesNotHideTheItemsOfAList() {
        remote.on(
                "a",
                () -> waitUntil(() -> journal.progress("OverList", "r")
                        .orElseThrow()
                        .steps()
                        .get(0)
                        .items()
                        .equals(OptionalInt.of(2))));

        assertThat(new CommitsTest_OverListFlow(new OverList(remote), options()).run("r", batch("a", "b")))
                .containsExactly("A", "B")
                .inOrder();
    }

    @Test
    void theOrderOfASetIsCommittedBeforeItsFirstCall() {
        Wire wire = new Wire(database.source());
        remote.on("a", () -> wire.cutAfter(0, false));
        try (JdbcJournal doomed = JdbcJournal.of(wire.source())) {
            refusal(
                    JournalException.Kind.UNAVAILABLE,
                    () -> new CommitsTest_OverSetFlow(new OverSet(remote), with(doomed)).run("r", batch("a", "b")));
        }

        new CommitsTest_OverSetFlow(new OverSet(remote), options())
                .run("r", new Batch("", List.of("a", "b"), new LinkedHashSet<>(List.of("b", "a"))));

        assertThat(remote.takeCalls()).containsExactly("a", "a", "b").inOrder();
    }

    @Test
    void aStoredResultIsReadWhileAnotherProcessWritesToItsRow() throws SQLException {
        var flow = new CommitsTest_OverListFlow(new OverList(remote), options());
        flow.run("r", batch("a"));
        try (var writer = database.source().getConnection();
                var lock = writer.createStatement()) {
            lock.execute("BEGIN");
            lock.execute("UPDATE stepwell_runs SET lease_until = 0");

            assertThat(flow.run("r", batch("a"))).containsExactly("A");
        }
    }
}
