package dev.stepwell.jdbc;

import java.sql.Connection;
import java.sql.SQLException;

/** The little SQL in which the two databases differ. */
enum Dialect {
    SQLITE(
            "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)",
            "INTEGER PRIMARY KEY AUTOINCREMENT",
            "",
            "SELECT 1 FROM sqlite_master WHERE name = 'stepwell_format'",
            // A transaction that first read and then wrote would fail at once if the file were busy.
            "BEGIN IMMEDIATE",
            ""),
    POSTGRESQL(
            "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)",
            "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
            " FOR SHARE",
            "SELECT 1 FROM pg_class WHERE relname = 'stepwell_format' AND pg_table_is_visible(oid)",
            // The limit frees the rows of a process that is frozen in between.
            "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'",
            // The lock is the transaction's, as a session's would not work behind a pooler.
            "; SELECT pg_advisory_xact_lock(hashtext('stepwell_format'))");

    /** The database's clock in milliseconds since 1970, so that owners' clocks need not agree. */
    final String now;

    final String generatedKey;

    /** Makes a takeover wait for the statement that has read the lease. SQLite has only one writer anyway. */
    final String holdRow;

    final String findFormatTable;

    final String begin;

    /** Begins a transaction that no other such transaction overlaps. */
    final String beginAlone;

    Dialect(
            String now,
            String generatedKey,
            String holdRow,
            String findFormatTable,
            String begin,
            String excludeOthers) {
        this.now = now;
        this.generatedKey = generatedKey;
        this.holdRow = holdRow;
        this.findFormatTable = findFormatTable;
        this.begin = begin;
        this.beginAlone = begin + excludeOthers;
    }

    static Dialect of(Connection connection) throws SQLException {
        String product = connection.getMetaData().getDatabaseProductName();
        return switch (product) {
            case "SQLite" -> SQLITE;
            case "PostgreSQL" -> POSTGRESQL;
            default -> throw new SQLException("a journal needs SQLite or PostgreSQL, and this is " + product);
        };
    }
}
