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

    /** Adds a run under a lease, unless it is there already under another. */
    static Optional<Standing> insert(Session session, RunKey key, Origin origin, long lease, Duration term)
            throws SQLException {
        String now = session.dialect.now;
        return first(session.query(
                "INSERT INTO stepwell_runs (lease, lease_until, cancel_requested, workflow, run_id, state, owner, started_at,"
                        + " signature, input) VALUES (?, " + now + " + ?, 0, ?, ?, 'UNFINISHED', ?, " + now + ", ?, ?)"
                        + " ON CONFLICT (workflow, run_id) DO UPDATE SET lease = excluded.lease"
                        + " WHERE stepwell_runs.lease = excluded.lease RETURNING id, lease, cancel_requested",
                RunTable::standing,
                lease,
                term.toMillis(),
                key.workflow(),
                SqlText.escape(key.id()),
                Owner.SELF_JSON,
                origin.signature(),
                origin.input()));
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

    /**
     * Gives up a lease and leaves the run in this state. Returns false if the run has gone on under another lease. The
     * token is negated rather than cleared, so that the row never again looks as it did to somebody who read it earlier.
     */
    static boolean release(Session session, long run, long lease, RunState state, @Nullable String failure)
            throws SQLException {
        String finished = state == RunState.UNFINISHED ? "NULL" : session.dialect.now;
        return session.any(
                        "UPDATE stepwell_runs SET lease = -lease, lease_until = 0, state = ?, finished_at = " + finished
                                + ", failure = ?" + " WHERE id = ? AND lease = ? RETURNING id",
                        state.name(),
                        failure == null ? null : SqlText.escape(failure),
                        run,
                        lease)
                || session.any("SELECT 1 FROM stepwell_runs WHERE id = ? AND lease = ?", run, -lease);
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

    static Standing standing(ResultSet row) throws SQLException {
        return new Standing(row.getLong(1), row.getLong(2), row.getInt(3) != 0);
    }

    private static String numbers(Collection<Long> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(",", "(", ")"));
    }

    private static <T> Optional<T> first(List<T> rows) {
        return rows.stream().findFirst();
    }
}
