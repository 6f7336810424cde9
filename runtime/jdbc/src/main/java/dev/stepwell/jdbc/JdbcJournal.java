package dev.stepwell.jdbc;

import static dev.stepwell.jdbc.JournalException.about;

import dev.stepwell.json.JsonCodec;
import dev.stepwell.json.ValueCodec;
import dev.stepwell.json.seam.FlowForms;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.json.seam.Signature;
import dev.stepwell.runtime.Journal;
import dev.stepwell.runtime.RunHandle;
import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.runtime.engine.FlowResult;
import dev.stepwell.runtime.engine.HostedFlow;
import dev.stepwell.runtime.engine.Launch;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Keeps runs in SQLite or PostgreSQL, so that a crash costs only the calls that were in flight.
 *
 * <pre>{@code
 * try (var journal = JdbcJournal.sqlite(Path.of("runs.db"))) {
 *     var flow = new TicketTriageFlow(steps, RunOptions.builder().journal(journal).build());
 *     flow.run("ticket-42", ticket); // the same id resumes, or returns the stored result
 * }
 * }</pre>
 *
 * <p>A journal is thread-safe and serves any number of flows. It has one thread, and borrows one connection while there
 * is work. Its methods, and those of its flows, throw {@link JournalException} when it refuses or cannot go on.
 */
public final class JdbcJournal implements Journal, AutoCloseable {
    private final ValueCodec codec;

    private final Store store;
    private final Map<Class<?>, FlowForms> forms = new ConcurrentHashMap<>();

    private JdbcJournal(ValueCodec codec, Store store) {
        this.codec = codec;
        this.store = store;
    }

    /** Opens the journal in a SQLite file, which is created if it is missing. */
    public static JdbcJournal sqlite(Path file) {
        return builder().sqlite(file);
    }

    /** Opens the journal in a PostgreSQL or SQLite database, creating its tables if they are missing. */
    public static JdbcJournal of(DataSource source) {
        return builder().open(source);
    }

    /** Starts a journal with settings of your own. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public <R extends FlowResult> Admission<R> admit(Launch<R> launch) {
        RunKey key = new RunKey(launch.flow().workflow(), launch.runId());
        return about(key, () -> DurableRun.admit(store, launch, key, formsOf(launch.flow())));
    }

    /** Returns the runs of all workflows that are in a state, oldest first. */
    public List<StoredRun> runs(RunState state) {
        return about("the journal cannot be listed", () -> store.list(state));
    }

    /** Returns how far a run has come, if it is there. The workflow is the simple name of the annotated class. */
    public Optional<RunProgress> progress(String workflow, String runId) {
        RunKey key = new RunKey(workflow, runId);
        return about(
                key,
                () -> store.find(key)
                        .map(row -> RunProgress.of(
                                row.run(),
                                JsonText.read(store.origin(row).signature(), Signature.class),
                                store.history(row.id()))));
    }

    /** Does what the flow's {@code tryRun} does, with the input that the run was started with. */
    public <R extends FlowResult> R resume(AbstractFlow<?, ?, R> flow, String runId) {
        HostedFlow<R> hosted = hosted(flow);
        return hosted.tryRun(runId, storedInput(hosted, runId));
    }

    /**
     * Starts in the background each unfinished run of the flow that nobody is running. A run that is refused, as when
     * another process was quicker, fails its own handle and no other.
     */
    public <R extends FlowResult> List<RunHandle<R>> resumeAll(AbstractFlow<?, ?, R> flow) {
        HostedFlow<R> hosted = hosted(flow);
        List<RunHandle<R>> handles = new ArrayList<>();
        for (StoredRun run : runs(RunState.UNFINISHED)) {
            if (run.workflow().equals(hosted.workflow()) && !run.running()) {
                handles.add(Resumption.start(run, () -> hosted.start(run.id(), storedInput(hosted, run.id()))));
            }
        }
        return handles;
    }

    /**
     * Runs a failed run again on this thread, keeping every call that succeeded. What failed gets its retries, its budget
     * and its deadline afresh, and the {@code always} steps below it run again. A run in which anything was undone is
     * refused.
     */
    public <R extends FlowResult> R reopen(AbstractFlow<?, ?, R> flow, String runId) {
        HostedFlow<R> hosted = hosted(flow);
        RunKey key = new RunKey(hosted.workflow(), runId);
        about(key, () -> Reopening.reopen(store, key, hosted, formsOf(hosted)));
        return resume(flow, runId);
    }

    /**
     * Cancels an unfinished run. Its owner stops it within about a second and undoes its calls. If it has no owner, the
     * undos are run here, before this returns.
     *
     * @return whether there was such a run
     */
    public boolean cancel(AbstractFlow<?, ?, ?> flow, String runId) {
        boolean found = requestCancel(hosted(flow).workflow(), runId);
        try {
            if (found) {
                var unused = resume(flow, runId);
            }
        } catch (JournalException e) {
            if (e.kind() != JournalException.Kind.OWNED) {
                throw e;
            }
        }
        return found;
    }

    /**
     * Does what {@link #cancel} does from a program that lacks the flow. A run with no owner is undone when it is next
     * resumed.
     *
     * @return whether there was such a run
     */
    public boolean requestCancel(String workflow, String runId) {
        RunKey key = new RunKey(workflow, runId);
        return about(key, () -> store.requestCancel(key));
    }

    /**
     * Deletes a run that nobody is running, and undoes nothing. Its id then starts a new run.
     *
     * @return whether there was such a run
     */
    public boolean delete(String workflow, String runId) {
        RunKey key = new RunKey(workflow, runId);
        return about(key, () -> store.delete(key));
    }

    /** Deletes the runs that ended before a time, and returns how many there were. Unfinished runs stay. */
    public long deleteFinishedBefore(Instant time) {
        return about("old runs cannot be deleted", () -> store.deleteFinishedBefore(time));
    }

    /**
     * Interrupts the runs that are going on, which leaves them resumable, and waits up to the {@linkplain Builder#timeout
     * timeout} for them to record what they have. The {@code DataSource} stays open.
     */
    @Override
    public void close() {
        store.close();
    }

    private @Nullable Object storedInput(HostedFlow<?> flow, String runId) {
        RunKey key = new RunKey(flow.workflow(), runId);
        return about(
                key,
                () -> formsOf(flow).input().read(DurableRun.storedInput(store, store.require(key), formsOf(flow))));
    }

    private FlowForms formsOf(HostedFlow<?> flow) {
        return forms.computeIfAbsent(flow.flowClass(), unused -> FlowForms.of(codec, flow));
    }

    private <R extends FlowResult> HostedFlow<R> hosted(AbstractFlow<?, ?, R> flow) {
        HostedFlow<R> hosted = HostedFlow.of(flow);
        if (!hosted.options().journal().equals(Optional.of(this))) {
            throw new IllegalArgumentException(
                    "the flow of " + hosted.workflow() + " was not built with this journal in its RunOptions");
        }
        return hosted;
    }

    /** Collects a journal's settings. */
    public static final class Builder {
        private ValueCodec codec = JsonCodec.standard();
        private Duration lease = Duration.ofSeconds(30);
        private Duration timeout = Duration.ofSeconds(10);

        private Builder() {}

        /** Sets how values become text. For a Jackson mapper of your own, pass {@code JsonCodec.of(mapper)}. */
        public Builder codec(ValueCodec codec) {
            this.codec = Objects.requireNonNull(codec, "codec");
            return this;
        }

        /**
         * Sets how long a process may be silent before another may take its runs. The default is 30 s. It does not limit
         * a call, as the journal's thread renews leases.
         */
        public Builder lease(Duration lease) {
            this.lease = inRange("lease", lease);
            return this;
        }

        /** Sets how long the journal waits for a locked file or a silent server. The default is 10 s. */
        public Builder timeout(Duration timeout) {
            this.timeout = inRange("timeout", timeout);
            return this;
        }

        /** Opens the journal in a SQLite file, which is created if it is missing. */
        public JdbcJournal sqlite(Path file) {
            String subject = "the journal " + file.toAbsolutePath() + " cannot be opened";
            return about(subject, () -> start(SqliteFile.source(file)));
        }

        /** Opens the journal in a PostgreSQL or SQLite database, creating its tables if they are missing. */
        public JdbcJournal open(DataSource source) {
            Objects.requireNonNull(source, "source");
            return about("the journal cannot be opened", () -> start(source));
        }

        private JdbcJournal start(DataSource source) {
            return new JdbcJournal(codec, Store.open(source, lease, timeout));
        }

        private static Duration inRange(String name, Duration duration) {
            if (duration.compareTo(Duration.ofMillis(100)) < 0 || duration.compareTo(Duration.ofDays(1)) > 0) {
                throw new IllegalArgumentException("the " + name + " must be from 100 ms to 1 day, not " + duration);
            }
            return duration;
        }
    }
}
