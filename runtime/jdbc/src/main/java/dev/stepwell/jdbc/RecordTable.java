package dev.stepwell.jdbc;

import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The statements on {@code stepwell_records}, which holds one row for each commit of a run. */
final class RecordTable {
    /** The most runs that share one commit. */
    static final int MAX_SHARED = 64;

    static final int PAGE = 5_000;

    static final String INSERT = "INSERT INTO stepwell_records (run, seq, records)";
    private static final Appends ON_SQLITE = Appends.of(Dialect.SQLITE);
    private static final Appends ON_POSTGRESQL = Appends.of(Dialect.POSTGRESQL);

    private RecordTable() {}

    /** The records that one commit adds to a run, as a JSON array. */
    record Chunk(long run, long seq, String records, long lease) {}

    /** The statement that adds one chunk, and those that add so many, from one up. */
    private record Appends(String one, List<String> shared) {
        static Appends of(Dialect dialect) {
            String one =
                    INSERT + " SELECT id, ?, ? FROM stepwell_runs WHERE id = ? AND lease = ? AND cancel_requested = 0";
            return new Appends(one + dialect.holdRow, appendStatements(dialect));
        }
    }

    /** Adds the chunks whose leases stand, in one statement, and returns those leases. */
    static List<RunTable.Standing> append(Session session, List<Chunk> chunks) throws SQLException {
        // For the commits that callers make themselves.
        var unused = session.prepare(appends(session).one);
        Object[] parameters = new Object[chunks.size() * 4];
        int next = 0;
        for (Chunk chunk : chunks) {
            parameters[next++] = chunk.run();
            parameters[next++] = chunk.seq();
            parameters[next++] = chunk.records();
            parameters[next++] = chunk.lease();
        }
        String sql = appends(session).shared.get(chunks.size() - 1);
        return session.query(
                sql,
                row -> new RunTable.Standing(row.getLong(1), Math.abs(row.getLong(2)), row.getLong(2) < 0),
                parameters);
    }

    /** Adds a chunk by a cheaper statement, and returns false if the lease is lost or the run is cancelled. */
    static boolean appendOne(Session session, Chunk chunk) throws SQLException {
        return session.change(appends(session).one, chunk.seq(), chunk.records(), chunk.run(), chunk.lease());
    }

    /** Returns a run's next chunks, from the one with this number. */
    static List<String> page(Session session, long run, long from) throws SQLException {
        return session.query(
                "SELECT records FROM stepwell_records WHERE run = ? AND seq >= ? AND seq < ? ORDER BY seq",
                row -> row.getString(1),
                run,
                from,
                from + PAGE);
    }

    private static Appends appends(Session session) {
        return session.dialect == Dialect.SQLITE ? ON_SQLITE : ON_POSTGRESQL;
    }

    private static List<String> appendStatements(Dialect dialect) {
        // One look-up brings back both the token and, as its sign, whether the run is cancelled.
        // A chunk is there already only if its commit landed and the answer was lost.
        return IntStream.rangeClosed(1, MAX_SHARED)
                .mapToObj(
                        chunks -> INSERT + " SELECT column1, column2, column3"
                                + " FROM (VALUES " + String.join(", ", Collections.nCopies(chunks, "(?, ?, ?, ?)"))
                                + ") AS chunks"
                                + " WHERE column4 = (SELECT lease FROM stepwell_runs WHERE id = column1"
                                + dialect.holdRow + ")"
                                + " ON CONFLICT (run, seq) DO UPDATE SET records = excluded.records"
                                + " RETURNING run, (SELECT lease * (1 - 2 * cancel_requested) FROM stepwell_runs WHERE id = run)")
                .toList();
    }
}
