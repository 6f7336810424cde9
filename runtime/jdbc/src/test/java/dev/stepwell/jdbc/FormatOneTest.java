package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Opens a journal that format 1 wrote. Never write the file again, nor change the workflows that it was written from: a
 * version that fails here cannot open its users' journals.
 */
class FormatOneTest {
    @TempDir
    Path folder;

    private final Everything.World world = new Everything.World();

    private JdbcJournal open() throws IOException {
        Path file = folder.resolve("format-1.db");
        try (InputStream fixture = getClass().getResourceAsStream("/format-1.db")) {
            Files.copy(fixture, file);
        }
        return JdbcJournal.sqlite(file);
    }

    private EverythingFlow flow(JdbcJournal journal) {
        return Everything.flow(
                world,
                RunOptions.builder().journal(journal).clock(new VirtualClock()).build());
    }

    private static String inProcess(Everything.World world, String id, boolean fails) {
        RunOptions options = RunOptions.builder().clock(new VirtualClock()).build();
        return Everything.describe(Everything.flow(world, options).tryRun(id, Everything.input(fails)));
    }

    @Test
    void finishedRunsGiveTheirResultsWithNoCall() throws IOException {
        try (JdbcJournal journal = open()) {
            assertThat(Everything.describe(flow(journal).tryRun("finished", Everything.input(false))))
                    .isEqualTo(inProcess(new Everything.World(), "finished", false));
            assertThat(Everything.describe(flow(journal).tryRun("undone", Everything.input(true))))
                    .isEqualTo(inProcess(new Everything.World(), "undone", true));
        }
        assertThat(world.calls).isEmpty();
    }

    @Test
    void anUnfinishedRunGoesOnWhereItStood() throws IOException {
        Everything.World whole = new Everything.World();
        String expected = inProcess(whole, "unfinished", false);
        try (JdbcJournal journal = open()) {
            var handles = journal.resumeAll(flow(journal));
            assertThat(handles).hasSize(1);
            assertThat(Everything.describe(handles.get(0).result().join())).isEqualTo(expected);
        }
        assertThat(world.calls.get(0)).startsWith("tag t2 #2");
        assertThat(world.calls)
                .containsExactlyElementsIn(
                        whole.calls.subList(whole.calls.indexOf(world.calls.get(0)), whole.calls.size()));
    }

    @Test
    void valuesOfEveryKindAreReadAsTheyWereWritten() throws IOException {
        try (JdbcJournal journal = open()) {
            var flow = new SamplerFlow(new Sampler(null), OnBothDatabases.with(journal));
            assertThat(flow.run("values")).isEqualTo(Sampler.VALUES);
        }
    }
}
