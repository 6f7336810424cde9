package dev.stepwell.jdbc;

import dev.stepwell.json.seam.JsonText;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;

/**
 * A row of {@code stepwell_runs}, without its long columns.
 *
 * @param lease the token that each write must show, negated once it has been given up
 * @param leaseLeft what is left of the lease, in milliseconds
 */
record RunRow(long id, long lease, long leaseUntil, long leaseLeft, Owner owner, StoredRun run) {
    static String columns(Dialect dialect) {
        return "id, lease, lease_until, lease_until - " + dialect.now
                + " AS lease_left, owner, workflow, run_id, state,"
                + " cancel_requested, started_at, finished_at, failure";
    }

    static RunRow read(ResultSet row) throws SQLException {
        long lease = row.getLong("lease");
        long leaseLeft = row.getLong("lease_left");
        Owner owner = JsonText.read(row.getString("owner"), Owner.class);
        RunState state = RunState.valueOf(row.getString("state"));
        StoredRun run = new StoredRun(
                row.getString("workflow"),
                SqlText.unescape(row.getString("run_id")),
                state,
                lease > 0 && leaseLeft > 0 && !owner.hasLeft(lease),
                row.getInt("cancel_requested") != 0,
                Instant.ofEpochMilli(row.getLong("started_at")),
                state == RunState.UNFINISHED
                        ? Optional.empty()
                        : Optional.of(Instant.ofEpochMilli(row.getLong("finished_at"))),
                Optional.ofNullable(row.getString("failure")).map(SqlText::unescape));
        return new RunRow(row.getLong("id"), lease, row.getLong("lease_until"), leaseLeft, owner, run);
    }

    /** Returns the refusal of a run that is {@linkplain StoredRun#running running}. */
    JournalException owned() {
        String who = owner.equals(Owner.SELF)
                ? "this process"
                : "process " + owner.pid() + (owner.machine().equals(Owner.SELF.machine()) ? "" : " on another machine")
                        + ", whose lease runs out in " + (leaseLeft + 999) / 1000 + " s unless it is renewed";
        return new JournalException(JournalException.Kind.OWNED, "it is already running in " + who);
    }
}
