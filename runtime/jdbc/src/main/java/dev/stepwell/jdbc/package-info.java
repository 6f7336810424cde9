/** Durable runs on SQLite and PostgreSQL. Start at {@link JdbcJournal}. */
@NullMarked
package dev.stepwell.jdbc;

import org.jspecify.annotations.NullMarked;
