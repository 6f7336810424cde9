package dev.stepwell.jdbc;

import java.sql.SQLException;

/** The tables of a journal. A change to them or to what they hold needs a new format, which still opens the old. */
final class Schema {
    private static final int FORMAT = 1;

    private Schema() {}

    /**
     * Creates the tables if they are missing, and refuses those of a later format before anything is written.
     *
     * @return which database this is
     */
    static Dialect prepare(Session session) throws SQLException {
        boolean exists = exists(session);
        if (session.dialect == Dialect.SQLITE) {
            session.useWriteAheadLog();
        }
        if (!exists) {
            var unused = session.alone(alone -> exists(alone) || create(alone));
        }
        return session.dialect;
    }

    private static boolean exists(Session session) throws SQLException {
        if (!session.any(session.dialect.findFormatTable)) {
            return false;
        }
        int format = session.query("SELECT max(version) FROM stepwell_format", row -> row.getInt(1))
                .get(0);
        if (format > FORMAT) {
            throw new JournalException(
                    JournalException.Kind.NEWER_FORMAT,
                    "it has format " + format + ", and this version of Stepwell knows only format " + FORMAT
                            + "; upgrade Stepwell");
        }
        return true;
    }

    private static boolean create(Session session) throws SQLException {
        // The long columns come last, so that SQLite reads a lease without passing them.
        session.execute("""
                CREATE TABLE stepwell_runs (
                    id %s,
                    lease BIGINT NOT NULL,
                    lease_until BIGINT NOT NULL,
                    cancel_requested INTEGER NOT NULL,
                    workflow TEXT NOT NULL,
                    run_id TEXT NOT NULL,
                    state TEXT NOT NULL,
                    owner TEXT NOT NULL,
                    started_at BIGINT NOT NULL,
                    finished_at BIGINT,
                    failure TEXT,
                    signature TEXT NOT NULL,
                    input TEXT NOT NULL,
                    UNIQUE (workflow, run_id))""".formatted(session.dialect.generatedKey));
        session.execute("CREATE INDEX stepwell_runs_by_state ON stepwell_runs (state, id)");
        session.execute("""
                CREATE TABLE stepwell_records (
                    run BIGINT NOT NULL,
                    seq BIGINT NOT NULL,
                    records TEXT NOT NULL,
                    PRIMARY KEY (run, seq))""");
        session.execute("CREATE TABLE stepwell_format (version INTEGER NOT NULL)");
        session.execute("INSERT INTO stepwell_format VALUES (" + FORMAT + ")");
        return true;
    }
}
