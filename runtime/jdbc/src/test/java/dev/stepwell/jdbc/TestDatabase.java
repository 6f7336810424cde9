package dev.stepwell.jdbc;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;
import org.sqlite.SQLiteDataSource;

/** An empty database for one test: a file, or a schema on the server that {@code STEPWELL_POSTGRES_URL} names. */
record TestDatabase(String url, String schema) implements AutoCloseable {
    static TestDatabase create(Dialect dialect, Path folder) {
        String name = "test_" + UUID.randomUUID().toString().replace("-", "");
        if (dialect == Dialect.SQLITE) {
            return new TestDatabase("jdbc:sqlite:" + folder.resolve(name + ".db"), null);
        }
        String server = setting("STEPWELL_POSTGRES_URL");
        TestDatabase database =
                new TestDatabase(server + (server.contains("?") ? "&" : "?") + "currentSchema=" + name, name);
        database.execute("CREATE SCHEMA " + name);
        return database;
    }

    /** Returns an environment variable that CI sets. Elsewhere, a test that needs it is skipped. */
    static String setting(String name) {
        String value = System.getenv(name);
        assumeTrue(value != null || "true".equals(System.getenv("CI")), name + " is not set");
        return Objects.requireNonNull(value, name);
    }

    static DataSource source(String url) {
        if (url.startsWith("jdbc:sqlite:")) {
            SQLiteDataSource source = new SQLiteDataSource();
            source.setUrl(url);
            return source;
        }
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(url);
        return source;
    }

    DataSource source() {
        return source(url);
    }

    JdbcJournal open() {
        return JdbcJournal.of(source());
    }

    /** Runs a statement, and returns the first column of its rows. */
    List<String> execute(String sql) {
        try (Connection connection = source().getConnection();
                Statement statement = connection.createStatement()) {
            List<String> values = new ArrayList<>();
            if (statement.execute(sql)) {
                try (ResultSet rows = statement.getResultSet()) {
                    while (rows.next()) {
                        values.add(rows.getString(1));
                    }
                }
            }
            return values;
        } catch (SQLException e) {
            throw new AssertionError(sql, e);
        }
    }

    @Override
    public void close() {
        if (schema != null) {
            execute("DROP SCHEMA " + schema + " CASCADE");
        }
    }
}
