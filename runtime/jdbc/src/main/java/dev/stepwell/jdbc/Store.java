package dev.stepwell.jdbc;

import java.security.SecureRandom;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;

/** Hands out the runs of a database: to read, or under a lease. */
final class Store implements AutoCloseable {
    /** Runs are read and deleted so many at a time, to let commits in between. */
    private static final int PAGE = 500;

    private static final SecureRandom TOKENS = new SecureRandom();

    private final Writer writer;
    private final Leases leases;
    private final Dialect dialect;
    private final Duration timeout;

    private Store(Writer writer, Leases leases, Dialect dialect, Duration timeout) {
        this.writer = writer;
        this.leases = leases;
        this.dialect = dialect;
        this.timeout = timeout;
    }

    /** Starts the journal's thread, and creates the tables if they are missing. */
    static Store open(DataSource source, Duration lease, Duration timeout) {
        Leases leases = new Leases(lease);
        Writer writer = new Writer(new Database(source, timeout), leases);
        writer.start();
        try {
            return new Store(writer, leases, writer.call(Schema::prepare), timeout);
        } catch (JournalException e) {
            writer.close();
            throw e;
        }
    }

    /** Suspends the runs that hold leases, gives them the timeout to end, and then ends the thread. */
    @Override
    public void close() {
        leases.close(timeout);
        writer.close();
    }

    Optional<RunRow> find(RunKey key) {
        return writer.call(session -> RunTable.find(session, key));
    }

    RunRow require(RunKey key) {
        return find(key).orElseThrow(Store::missing);
    }

    RunTable.Origin origin(RunRow row) {
        return writer.call(session -> RunTable.origin(session, row.id())).orElseThrow(Store::missing);
    }

    /** Starts a run, unless it is there already. */
    Optional<Lease> create(RunKey key, RunTable.Origin origin) {
        // SQLite would need the file's write lock even to add nothing, and a look costs it no round trip.
        if (dialect == Dialect.SQLITE && find(key).isPresent()) {
            return Optional.empty();
        }
        return lease((session, token) -> RunTable.insert(session, key, origin, token, leases.term));
    }

    /** Takes over a run that nobody is running, unless its row has changed since it was read. */
    Optional<Lease> take(RunRow seen, String signature) {
        return lease((session, token) -> RunTable.take(session, seen, signature, token, leases.term));
    }

    private interface Grant {
        Optional<RunTable.Standing> ask(Session session, long token) throws SQLException;
    }

    private Optional<Lease> lease(Grant grant) {
        long token = TOKENS.nextLong(1, Long.MAX_VALUE);
        long askedAt = System.nanoTime();
        Optional<Lease> lease = Optional.empty();
        Owner.HELD.add(token);
        try {
            lease = writer.share(session -> grant.ask(session, token))
                    .map(granted -> new Lease(writer, leases, granted, askedAt));
            lease.ifPresent(leases::keep);
            return lease;
        } finally {
            if (lease.isEmpty()) {
                Owner.HELD.remove(token);
            }
        }
    }

    /** Reads all that a run has recorded. */
    History history(long run) {
        History history = new History();
        while (true) {
            long from = history.chunks();
            List<String> page = writer.call(session -> RecordTable.page(session, run, from));
            page.forEach(history::load);
            if (page.size() < RecordTable.PAGE) {
                return history;
            }
        }
    }

    /** Returns the runs in a state, oldest first. */
    List<StoredRun> list(RunState state) {
        List<StoredRun> runs = new ArrayList<>();
        long after = 0;
        while (true) {
            long last = after;
            List<RunRow> page = writer.call(session ->
                    RunTable.select(session, "state = ? AND id > ? ORDER BY id LIMIT " + PAGE, state.name(), last));
            page.forEach(row -> runs.add(row.run()));
            if (page.size() < PAGE) {
                return runs;
            }
            after = page.get(PAGE - 1).id();
        }
    }

    /** Marks an unfinished run as cancelled, stops it if it is running here, and returns whether there was one. */
    boolean requestCancel(RunKey key) {
        Optional<Long> run = writer.call(session -> RunTable.requestCancel(session, key));
        run.ifPresent(leases::cancel);
        return run.isPresent();
    }

    /** Deletes a run that nobody is running, and returns whether there was one. */
    boolean delete(RunKey key) {
        for (Optional<RunRow> found = find(key); found.isPresent(); found = find(key)) {
            RunRow row = found.get();
            if (row.run().running()) {
                throw row.owned();
            }
            String unchanged = "id = ? AND lease = ? AND lease_until = ?";
            if (writer.call(session -> RunTable.delete(session, unchanged, row.id(), row.lease(), row.leaseUntil()))
                    > 0) {
                return true;
            }
        }
        return false;
    }

    long deleteFinishedBefore(Instant time) {
        String old = "state <> 'UNFINISHED' AND finished_at < ?";
        String some =
                old + " AND id IN (SELECT id FROM stepwell_runs WHERE " + old + " ORDER BY id LIMIT " + PAGE + ")";
        long millis = TimeUnit.MILLISECONDS.convert(Duration.between(Instant.EPOCH, time));
        long total = 0;
        int deleted;
        do {
            deleted = writer.call(session -> RunTable.delete(session, some, millis, millis));
            total += deleted;
        } while (deleted > 0);
        return total;
    }

    private static JournalException missing() {
        return new JournalException(JournalException.Kind.WRONG_STATE, "the journal has no such run");
    }
}
