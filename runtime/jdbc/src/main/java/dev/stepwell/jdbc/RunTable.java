package dev.stepwell.jdbc;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The statements on {@code stepwell_runs}. Each change is one statement that says what it expects to find. */
final class RunTable {
    private RunTable() {}

    /** What a run was started with, as JSON. */
    record Origin(String signature, String input) {}

    /** A lease that still stands. */
    record Standing(long run, long token, boolean cancelRequested) {}

    /** The end of a lease: the state in which it leaves the run, and the records that it has yet to commit. */
    record Release(
            long run, long lease, RunState state, @Nullable String failure, RecordTable.@Nullable Chunk last) {}

    /** Adds a run under a lease, unless it is there already under another. */
    static Optional<Standing> insert(Session session, RunKey key, Origin origin, long lease, Duration term)
            throws SQLException {
        String now = session.dialect.now;
        String id = SqlText.escape(key.id());
        // Without the look, PostgreSQL would lock a run that is there, and so write.
        return first(session.query(
                "INSERT INTO stepwell_runs (lease, lease_until, cancel_requested, workflow, run_id, state, owner, started_at,"
                        + " signature, input) SELECT ?, " + now + " + ?, 0, ?, ?, 'UNFINISHED', ?, " + now + ", ?, ?"
                        + " WHERE NOT EXISTS (SELECT 1 FROM stepwell_runs WHERE workflow = ? AND run_id = ? AND lease <> ?)"
                        + " ON CONFLICT (workflow, run_id) DO UPDATE SET lease = excluded.lease"
                        + " WHERE stepwell_runs.lease = excluded.lease RETURNING id, lease, cancel_requested",
                RunTable::standing,
                lease,
                term.toMillis(),
                key.workflow(),
                id,
                Owner.SELF_JSON,
                origin.signature(),
                origin.input(),
                key.workflow(),
                id,
                lease));
    }

    static Optional<RunRow> find(Session session, RunKey key) throws SQLException {
        return first(select(session, "workflow = ? AND run_id = ?", key.workflow(), SqlText.escape(key.id())));
    }

    static List<RunRow> select(Session session, String condition, Object... parameters) throws SQLException {
        return session.query(
                "SELECT " + RunRow.columns(session.dialect) + " FROM stepwell_runs WHERE " + condition,
                RunRow::read,
                parameters);
    }

    static Optional<Origin> origin(Session session, long run) throws SQLException {
        return first(session.query(
                "SELECT signature, input FROM stepwell_runs WHERE id = ?",
                row -> new Origin(row.getString(1), row.getString(2)),
                run));
    }

    /** Takes a run over, and reopens it if it had ended, unless somebody has changed or renewed it since it was seen. */
    static Optional<Standing> take(Session session, RunRow seen, String signature, long lease, Duration term)
            throws SQLException {
        return first(session.query(
                "UPDATE stepwell_runs SET lease = ?, lease_until = " + session.dialect.now
                        + " + ?, owner = ?, signature = ?,"
                        + " state = 'UNFINISHED', finished_at = NULL, failure = NULL"
                        + " WHERE id = ? AND (lease = ? OR (lease = ? AND lease_until = ?))"
                        + " RETURNING id, lease, cancel_requested",
                RunTable::standing,
                lease,
                term.toMillis(),
                Owner.SELF_JSON,
                signature,
                seen.id(),
                lease,
                seen.lease(),
                seen.leaseUntil()));
    }

    /** Extends leases, and returns those that still stood. */
    static List<Standing> renew(Session session, List<Lease> leases, Duration term) throws SQLException {
        return session.queryOnce(
                "UPDATE stepwell_runs SET lease_until = " + session.dialect.now + " + " + term.toMillis()
                        + " WHERE id IN "
                        + numbers(leases.stream().map(lease -> lease.run).toList())
                        + " AND lease IN "
                        + numbers(leases.stream().map(lease -> lease.token).toList())
                        + " RETURNING id, lease, cancel_requested",
                RunTable::standing);
    }

    /** Gives up a lease, and returns false if the run has gone on under another. */
    static boolean release(Session session, Release release) throws SQLException {
        return giveUp(session, release)
                || session.any(
                        "SELECT 1 FROM stepwell_runs WHERE id = ? AND lease = ?", release.run(), -release.lease());
    }

    /** The token is negated rather than cleared, so that the row never again looks as it did to an earlier reader. */
    private static boolean giveUp(Session session, Release release) throws SQLException {
        String finished = release.state() == RunState.UNFINISHED ? "NULL" : session.dialect.now;
        String update = "UPDATE stepwell_runs SET lease = -lease, lease_until = 0, state = ?, finished_at = " + finished
                + ", failure = ? WHERE id = ? AND lease = ? RETURNING id";
        String state = release.state().name();
        String failure = release.failure() == null ? null : SqlText.escape(release.failure());
        Session.Work<Boolean> alone = on -> on.any(update, state, failure, release.run(), release.lease());
        RecordTable.Chunk last = release.last();
        if (last == null) {
            return alone.run(session);
        }
        return switch (session.dialect) {
            case SQLITE ->
                session.together(both -> alone.run(both)
                        && both.change(
                                RecordTable.INSERT + " VALUES (?, ?, ?)", last.run(), last.seq(), last.records()));
            case POSTGRESQL ->
                session.change(
                        "WITH released AS (" + update + ") " + RecordTable.INSERT + " SELECT id, ?, ? FROM released",
                        state,
                        failure,
                        release.run(),
                        release.lease(),
                        last.seq(),
                        last.records());
        };
    }

    static Optional<Long> requestCancel(Session session, RunKey key) throws SQLException {
        return first(session.query(
                "UPDATE stepwell_runs SET cancel_requested = 1 WHERE workflow = ? AND run_id = ? AND state = 'UNFINISHED'"
                        + " RETURNING id",
                row -> row.getLong(1),
                key.workflow(),
                SqlText.escape(key.id())));
    }

    /** Deletes the runs that meet a condition, with their records, and returns how many there were. */
    static int delete(Session session, String condition, Object... parameters) throws SQLException {
        return session.together(both -> {
            List<Long> runs = both.query(
                    "DELETE FROM stepwell_runs WHERE " + condition + " RETURNING id",
                    row -> row.getLong(1),
                    parameters);
            if (!runs.isEmpty()) {
                both.execute("DELETE FROM stepwell_records WHERE run IN " + numbers(runs));
            }
            return runs.size();
        });
    }

    private static Standing standing(ResultSet row) throws SQLException {
        return new Standing(row.getLong(1), row.getLong(2), row.getInt(3) != 0);
    }

    private static String numbers(Collection<Long> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(",", "(", ")"));
    }

    private static <T> Optional<T> first(List<T> rows) {
        return rows.stream().findFirst();
    }
}
