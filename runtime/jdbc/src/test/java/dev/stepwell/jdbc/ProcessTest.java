package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.jdbc.JournalException.Kind.OWNED;

import dev.stepwell.runtime.ItemResult;
import java.io.BufferedReader;
import java.io.Reader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Real processes, killed, raced and stopped. {@code -Dstepwell.kills=500} sets the kills for each database. */
@DisabledOnOs(OS.WINDOWS)
class ProcessTest extends OnBothDatabases {
    private static final Duration LONG_LEASE = Duration.ofHours(1);

    private WorkerFlow here() {
        return new WorkerFlow(new Worker(new BufferedReader(Reader.nullReader()), line -> {}), with(journal));
    }

    @Test
    @org.junit.jupiter.api.Timeout(value = 2, unit = TimeUnit.HOURS)
    void aKillLosesNoResultAndRepeatsOnlyCallsInFlight() throws Exception {
        int kills = Integer.getInteger("stepwell.kills", 4);
        SplittableRandom random = new SplittableRandom(5);
        int calls = 0;
        int repeated = 0;
        for (int killed = 0, run = 0; killed < kills; run++) {
            String id = "run-" + run;
            int concurrency = run % 2 == 0 ? 1 : 4;
            Map<String, String> receipts = new HashMap<>();
            Map<String, String> keys = new HashMap<>();
            Set<String> committed = Set.of();
            // A life that is killed ends at most 90 calls, so no run finishes before its last.
            int lives = Math.min(kills - killed, Math.min(10, (kills + 1) / 2));
            int items = lives * 100;
            for (int life = 0; life <= lives; life++) {
                List<String> lines = live(id, items, concurrency, life < lives ? random : null);
                for (String line : lines) {
                    String[] call = line.split("[ @]", 4);
                    assertThat(committed).doesNotContain(call[1]);
                    repeated += receipts.put(call[1], call[1] + "@" + call[2]) == null ? 0 : 1;
                    assertThat(keys.computeIfAbsent(call[1], name -> call[3])).isEqualTo(call[3]);
                }
                committed = committed(id);
                Set<String> lost = new HashSet<>(receipts.keySet());
                lost.removeAll(committed);
                assertThat(lost.size()).isAtMost(concurrency);
                calls += lines.size();
            }
            killed += lives;
            List<ItemResult<String, String>> results =
                    journal.resume(here(), id).receipts().results();
            assertThat(results.stream().collect(Collectors.toMap(ItemResult::item, ItemResult::value)))
                    .isEqualTo(receipts);
            assertThat(Set.copyOf(keys.values())).hasSize(items);
        }
        System.out.printf(
                "%s: %d kills, %d calls, %d repeated because they were in flight%n", dialect, kills, calls, repeated);
    }

    /** Runs a process to its end or, given randomness, kills it in full flow. Returns the calls that it began. */
    private List<String> live(String id, int items, int concurrency, SplittableRandom killer) throws Exception {
        List<String> lines = new ArrayList<>();
        try (WorkerProcess worker = new WorkerProcess(database, folder, id, items, concurrency, LONG_LEASE)) {
            if (killer == null) {
                worker.permitAll();
                lines.addAll(worker.rest());
                assertThat(lines.remove(lines.size() - 1)).isEqualTo("done");
            } else {
                for (int permits = 0; permits < 90; permits++) {
                    worker.permit();
                }
                for (int seen = killer.nextInt(1, 40); seen > 0; seen--) {
                    lines.add(worker.line());
                }
                LockSupport.parkNanos(killer.nextLong(1_000_000));
                worker.kill();
                lines.addAll(worker.rest());
            }
        }
        lines.forEach(line -> assertThat(line).startsWith("call "));
        return lines;
    }

    /** Reads the names whose receipts are in the database, without the journal's help. */
    private Set<String> committed(String id) {
        String runRow = "stepwell_runs WHERE run_id = '" + id + "'";
        // A statement that the dead process had sent may still be running, and holds this row until it ends.
        database.execute("UPDATE stepwell_runs SET lease = lease WHERE run_id = '" + id + "'");
        Set<String> names = new HashSet<>();
        for (String chunk :
                database.execute("SELECT records FROM stepwell_records WHERE run = (SELECT id FROM " + runRow + ")")) {
            for (Matcher receipt = Pattern.compile("\"(n\\d+)@").matcher(chunk); receipt.find(); ) {
                assertThat(names.add(receipt.group(1))).isTrue();
            }
        }
        return names;
    }

    @Test
    void ofTwoProcessesThatRaceForANewRunInANewDatabaseOneIsRefused() throws Exception {
        try (TestDatabase empty = TestDatabase.create(dialect, folder);
                WorkerProcess one = new WorkerProcess(empty, folder, "r", 3, 1, LONG_LEASE);
                WorkerProcess two = new WorkerProcess(empty, folder, "r", 3, 1, LONG_LEASE)) {
            List<String> first = List.of(one.line(), two.line());
            assertThat(first).contains("OWNED");
            WorkerProcess winner = first.get(0).equals("OWNED") ? two : one;
            winner.permitAll();
            assertThat(winner.rest().stream().map(line -> line.substring(0, 4)).toList())
                    .containsExactly("call", "call", "done")
                    .inOrder();
        }
    }

    @Test
    void aStoppedOwnerLosesItsRunAndDoesNothingOnceContinued() throws Exception {
        try (WorkerProcess owner = new WorkerProcess(database, folder, "r", 3, 1, Duration.ofSeconds(2))) {
            owner.line();
            owner.permit();
            owner.line();
            stopBetweenWrites(owner);
            waitUntil(() -> !stored("Worker", "r").running());
            List<String> receipts = here().run("r", Worker.names(3));
            List<String> records = database.execute("SELECT records FROM stepwell_records ORDER BY seq");

            owner.permitAll();
            owner.signal("CONT");
            assertThat(owner.rest()).containsExactly("LEASE_LOST");
            assertThat(database.execute("SELECT records FROM stepwell_records ORDER BY seq"))
                    .isEqualTo(records);
            assertThat(receipts.stream()
                            .filter(receipt -> receipt.endsWith(
                                    "@" + ProcessHandle.current().pid()))
                            .count())
                    .isEqualTo(2);
        }
    }

    /** An owner that is frozen inside a write holds SQLite's file, and no lease can take that. */
    private void stopBetweenWrites(WorkerProcess owner) throws Exception {
        while (true) {
            owner.signal("STOP");
            try {
                database.execute("UPDATE stepwell_format SET version = version");
                return;
            } catch (AssertionError locked) {
                owner.signal("CONT");
            }
        }
    }

    @Test
    void aLiveProcessKeepsItsRunAndAKilledOneDoesNot() throws Exception {
        try (WorkerProcess owner = new WorkerProcess(database, folder, "r", 3, 1, LONG_LEASE)) {
            owner.line();
            refusal(OWNED, () -> here().run("r", Worker.names(3)));
            owner.kill();
            owner.rest();
            assertThat(here().run("r", Worker.names(3))).hasSize(3);
        }
    }
}
