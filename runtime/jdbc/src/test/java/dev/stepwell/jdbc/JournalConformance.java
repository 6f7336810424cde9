package dev.stepwell.jdbc;

import dev.stepwell.conformance.Harness;
import dev.stepwell.conformance.LocalHarness;
import dev.stepwell.conformance.suite.Conformance;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The behaviour that every host must show, with one journal for all cases. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class JournalConformance extends Conformance {
    private final Dialect dialect;
    private TestDatabase database;
    private JdbcJournal journal;

    JournalConformance(Dialect dialect) {
        this.dialect = dialect;
    }

    @BeforeAll
    void open(@TempDir Path folder) {
        database = TestDatabase.create(dialect, folder);
        journal = database.open();
    }

    @AfterAll
    void close() {
        if (journal != null) {
            journal.close();
            database.close();
        }
    }

    @Override
    protected Harness newHarness() {
        return new LocalHarness(options -> options.journal(journal));
    }
}
