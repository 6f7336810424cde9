package dev.stepwell.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One borrowed connection, on which each statement is a durable commit of its own. One thread at a time uses it. */
final class Session implements AutoCloseable {
    /** Makes a value of the current row. */
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Some statements. A lost connection may have them run again, so the second time must do no harm. */
    interface Work<T> {
        T run(Session session) throws SQLException;
    }

    private static final int SQLITE_BUSY = 5;

    final Dialect dialect;
    private final Connection connection;
    private final Duration timeout;
    private final boolean autoCommit;
    private final int isolation;
    private final int networkTimeout;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private boolean guest;
    private boolean inTransaction;

    private Session(Connection connection, Duration timeout) throws SQLException {
        this.connection = connection;
        this.timeout = timeout;
        dialect = Dialect.of(connection);
        networkTimeout = connection.getNetworkTimeout();
        connection.setNetworkTimeout(Runnable::run, (int) timeout.toMillis());
        autoCommit = connection.getAutoCommit();
        connection.setAutoCommit(true);
        isolation = connection.getTransactionIsolation();
        if (dialect == Dialect.SQLITE) {
            execute("PRAGMA busy_timeout = " + timeout.toMillis());
            execute("PRAGMA synchronous = FULL");
            // On macOS, a plain fsync leaves the data in the drive's cache.
            execute("PRAGMA fullfsync = ON");
        } else if (isolation != Connection.TRANSACTION_READ_COMMITTED) {
            connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        }
    }

    /** Takes over a connection, and closes it if it will not do. */
    static Session on(Connection connection, Duration timeout) throws SQLException {
        try {
            return new Session(connection, timeout);
        } catch (SQLException | RuntimeException e) {
            try (connection) {
                throw e;
            }
        }
    }

    /**
     * Does the work with only the statements that are prepared, or throws. On a caller's thread, a {@code DataSource}'s
     * proxy might make a new one within that caller's transaction.
     */
    <T> T asGuest(Work<T> work) throws SQLException {
        guest = true;
        try {
            return work.run(this);
        } finally {
            guest = false;
        }
    }

    private Connection connection() throws SQLException {
        if (guest) {
            throw new SQLException("only the journal's thread makes statements");
        }
        return connection;
    }

    /** Runs a statement that returns rows. */
    <T> List<T> query(String sql, Row<T> row, @Nullable Object... parameters) throws SQLException {
        PreparedStatement statement = prepare(sql);
        bind(statement, parameters);
        List<T> rows = drain(statement, row);
        statement.clearParameters();
        return rows;
    }

    /** Runs a statement whose text will not come again. */
    <T> List<T> queryOnce(String sql, Row<T> row) throws SQLException {
        try (PreparedStatement statement = connection().prepareStatement(sql)) {
            return drain(statement, row);
        }
    }

    /** Reads to the last row, as only then has SQLite committed the statement. */
    private static <T> List<T> drain(PreparedStatement statement, Row<T> row) throws SQLException {
        List<T> rows = new ArrayList<>();
        try (ResultSet result = statement.executeQuery()) {
            while (result.next()) {
                rows.add(row.read(result));
            }
        }
        return rows;
    }

    /** Runs a statement that returns rows, and says whether there were any. */
    boolean any(String sql, @Nullable Object... parameters) throws SQLException {
        return !query(sql, row -> true, parameters).isEmpty();
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection().createStatement()) {
            statement.execute(sql);
        }
    }

    /** Runs a change, and returns whether it changed a row. */
    boolean change(String sql, @Nullable Object... parameters) throws SQLException {
        PreparedStatement statement = prepare(sql);
        bind(statement, parameters);
        boolean changed = statement.executeUpdate() > 0;
        statement.clearParameters();
        return changed;
    }

    PreparedStatement prepare(String sql) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection().prepareStatement(sql);
            statements.put(sql, statement);
        }
        return statement;
    }

    private static void bind(PreparedStatement statement, @Nullable Object... parameters) throws SQLException {
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
    }

    /** Does the work in one transaction, which may be one that has begun. */
    <T> T together(Work<T> work) throws SQLException {
        return inTransaction ? work.run(this) : transaction(dialect.begin, work);
    }

    /** Does the work in a transaction that no other like it overlaps. */
    <T> T alone(Work<T> work) throws SQLException {
        return transaction(dialect.beginAlone, work);
    }

    private <T> T transaction(String begin, Work<T> work) throws SQLException {
        inTransaction = true;
        try {
            execute(begin);
            T result = work.run(this);
            execute("COMMIT");
            return result;
        } catch (SQLException | RuntimeException e) {
            try {
                execute("ROLLBACK");
            } catch (SQLException alsoFailed) {
                e.addSuppressed(alsoFailed);
            }
            throw e;
        } finally {
            inTransaction = false;
        }
    }

    /** Switches a SQLite file to its write-ahead log. SQLite's own wait for a busy file does not cover this. */
    void useWriteAheadLog() throws SQLException {
        long giveUp = System.nanoTime() + timeout.toNanos();
        while (true) {
            try {
                execute("PRAGMA journal_mode = WAL");
                return;
            } catch (SQLException e) {
                if (e.getErrorCode() != SQLITE_BUSY || System.nanoTime() - giveUp > 0) {
                    throw e;
                }
                LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(10_000_000));
            }
        }
    }

    /** Returns whether the server has gone away from this connection. */
    boolean isBroken() {
        try {
            return !connection.isValid(1);
        } catch (SQLException e) {
            return true;
        }
    }

    /** Gives the connection back with the settings that a pool lent it with. */
    @Override
    public void close() throws SQLException {
        try (connection) {
            for (PreparedStatement statement : statements.values()) {
                statement.close();
            }
            if (dialect == Dialect.POSTGRESQL && isolation != Connection.TRANSACTION_READ_COMMITTED) {
                connection.setTransactionIsolation(isolation);
            }
            connection.setAutoCommit(autoCommit);
            connection.setNetworkTimeout(Runnable::run, networkTimeout);
        }
    }
}
