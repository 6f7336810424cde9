package dev.stepwell.jdbc;

import java.sql.SQLException;

/** The tables of a journal. A change to them or to what they hold needs a new format, which still opens the old. */
final class Schema {
    static final int FORMAT = 1;

    private Schema() {}

    /** Creates the tables if they are missing, and refuses those of a later format before anything is written. */
    static int prepare(Session session) throws SQLException {
        int format = session.any(session.dialect.findFormatTable) ? check(session) : 0;
        if (session.dialect == Dialect.SQLITE) {
            session.useWriteAheadLog();
        }
        return format != 0
                ? format
                : session.alone(alone -> alone.any(alone.dialect.findFormatTable) ? check(alone) : create(alone));
    }

    private static int check(Session session) throws SQLException {
        int format = session.query("SELECT max(version) FROM stepwell_format", row -> row.getInt(1))
                .get(0);
        if (format > FORMAT) {
            throw new JournalException(
                    JournalException.Kind.NEWER_FORMAT,
                    "it has format " + format + ", and this version of Stepwell knows only format " + FORMAT
                            + "; upgrade Stepwell");
        }
        return format;
    }

    private static int create(Session session) throws SQLException {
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
        return FORMAT;
    }
}
