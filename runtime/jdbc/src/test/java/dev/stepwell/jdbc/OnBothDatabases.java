package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import java.nio.file.Path;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each test of a subclass with an empty journal in SQLite, and again with one in PostgreSQL. */
@ParameterizedClass
@EnumSource(Dialect.class)
@org.junit.jupiter.api.Timeout(value = 5, unit = TimeUnit.MINUTES)
abstract class OnBothDatabases {
    @Parameter
    Dialect dialect;

    @TempDir
    Path folder;

    TestDatabase database;
    JdbcJournal journal;
    final VirtualClock clock = new VirtualClock();
    final Remote remote = new Remote();

    @BeforeEach
    void openJournal() {
        database = TestDatabase.create(dialect, folder);
        journal = database.open();
    }

    @AfterEach
    void closeJournal() {
        Thread.interrupted();
        if (journal != null) {
            journal.close();
            database.close();
        }
    }

    /** Returns options with the journal, the virtual clock, and overrides such as {@code Job.call.retry.max=1}. */
    RunOptions options(String... overrides) {
        Properties properties = new Properties();
        for (String override : overrides) {
            properties.put("stepwell." + override.split("=", 2)[0], override.split("=", 2)[1]);
        }
        return RunOptions.builder()
                .journal(journal)
                .clock(clock)
                .overrides(properties)
                .build();
    }

    static RunOptions with(JdbcJournal journal) {
        return RunOptions.builder().journal(journal).build();
    }

    /** Runs code that the remote's script ends with a crash. */
    static void crashes(Executable code) {
        assertThrows(Remote.Crash.class, code);
    }

    /** Returns the message of the refusal that the code meets. */
    static String refusal(JournalException.Kind kind, Executable code) {
        JournalException refusal = assertThrows(JournalException.class, code);
        assertThat(refusal.kind() + ": " + refusal.getMessage()).startsWith(kind + ": ");
        return refusal.getMessage();
    }

    StoredRun stored(String workflow, String id) {
        return journal.progress(workflow, id).orElseThrow().run();
    }

    static void inParallel(int count, IntConsumer work) {
        ExecutorService threads = Executors.newFixedThreadPool(count);
        try {
            IntStream.range(0, count)
                    .mapToObj(i -> CompletableFuture.runAsync(() -> work.accept(i), threads))
                    .toList()
                    .forEach(CompletableFuture::join);
        } finally {
            threads.shutdown();
        }
    }

    static void waitUntil(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new AssertionError("the condition never held");
            }
            LockSupport.parkNanos(5_000_000);
        }
    }
}
