package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.runtime.RunOptions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cuts the database off at each write in turn, which loses all that a crash there would, and resumes. */
class CrashAtEveryWriteTest extends OnBothDatabases {
    private static final String ID = "r";

    private record Life(String result, List<String> calls) {}

    /** Runs until the end, or until the wire is cut; then the result is null. */
    private Life live(JdbcJournal on, boolean fails) {
        Everything.World world = new Everything.World();
        EverythingFlow flow = Everything.flow(
                world, RunOptions.builder().journal(on).clock(clock).seed(7).build());
        try {
            return new Life(Everything.describe(flow.tryRun(ID, Everything.input(fails))), world.calls);
        } catch (JournalException e) {
            assertThat(e).hasMessageThat().endsWith("the wire is cut");
            assertThat(Thread.interrupted()).isFalse();
            return new Life(null, world.calls);
        }
    }

    private Life undisturbed(boolean fails) {
        Life life = live(journal, fails);
        Everything.World inProcess = new Everything.World();
        var plain = Everything.flow(inProcess, RunOptions.builder().clock(clock).build())
                .tryRun(ID, Everything.input(fails));
        assertThat(plain.succeeded()).isEqualTo(!fails);
        assertThat(life.result()).isEqualTo(Everything.describe(plain));
        assertThat(life.calls()).containsExactlyElementsIn(inProcess.calls);
        journal.delete("Everything", ID);
        return life;
    }

    @ParameterizedTest
    @CsvSource({"false,false", "false,true", "true,false", "true,true"})
    void aResumedRunEndsLikeAnUndisturbedOne(boolean fails, boolean writeLands) {
        Life expected = undisturbed(fails);
        Wire wire = new Wire(database.source());
        int writes = 0;
        try (JdbcJournal doomed = JdbcJournal.of(wire.source())) {
            for (boolean crashed = true; crashed; writes++) {
                wire.cutAfter(writes, writeLands);
                Life first = live(doomed, fails);
                crashed = first.result() == null;
                check("a crash at write " + writes, expected, List.of(first, live(journal, fails)), fails);
            }
        }
        assertThat(writes).isGreaterThan(25);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void soDoesOneThatCrashesAgainAndAgain(boolean fails) {
        Life expected = undisturbed(fails);
        Wire wire = new Wire(database.source());
        try (JdbcJournal doomed = JdbcJournal.of(wire.source())) {
            for (int seed = 0; seed < 5; seed++) {
                SplittableRandom random = new SplittableRandom(seed);
                List<Life> lives = new ArrayList<>();
                do {
                    wire.cutAfter(random.nextInt(6), random.nextBoolean());
                    lives.add(live(doomed, fails));
                } while (lives.get(lives.size() - 1).result() == null);
                check("seed " + seed, expected, lives, fails);
            }
        }
    }

    private void check(String what, Life expected, List<Life> lives, boolean fails) {
        assertWithMessage(what).that(lives.get(lives.size() - 1).result()).isEqualTo(expected.result());
        List<String> all = lives.stream().flatMap(life -> life.calls().stream()).toList();
        assertWithMessage(what).that(Set.copyOf(all)).containsExactlyElementsIn(expected.calls());
        assertWithMessage(what).that(inSequence(all)).isEqualTo(inSequence(expected.calls()));
        Set<String> later = new HashSet<>();
        for (int i = lives.size() - 1; i >= 0; i--) {
            List<String> calls = lives.get(i).calls();
            List<String> repeated = calls.stream().filter(later::contains).toList();
            if (repeated.stream().anyMatch(CrashAtEveryWriteTest::isConcurrent)) {
                assertWithMessage("%s repeated %s", what, repeated)
                        .that(repeated.size())
                        .isAtMost(2);
            } else if (!repeated.isEmpty()) {
                assertWithMessage(what).that(repeated).containsExactly(calls.get(calls.size() - 1));
            }
            assertWithMessage(what).that(calls).containsNoDuplicates();
            later.addAll(calls);
        }
        assertWithMessage(what).that(live(journal, fails)).isEqualTo(new Life(expected.result(), List.of()));
        journal.delete("Everything", ID);
    }

    private static List<String> inSequence(List<String> calls) {
        return calls.stream().filter(call -> !isConcurrent(call)).distinct().toList();
    }

    private static boolean isConcurrent(String call) {
        return call.matches("(page|poll|dispatch|pack|unpack|ship) .*");
    }
}
