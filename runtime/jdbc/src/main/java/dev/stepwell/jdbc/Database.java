package dev.stepwell.jdbc;

import java.lang.System.Logger.Level;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Borrows a connection when there is work, and keeps it between runs that follow each other. One thread at a time uses it. */
final class Database {
    static final System.Logger LOG = System.getLogger("dev.stepwell.jdbc");

    private final DataSource source;
    private final Duration timeout;
    private @Nullable Session session;
    private boolean used;

    Database(DataSource source, Duration timeout) {
        this.source = source;
        this.timeout = timeout;
    }

    /** Does the work. If the connection turns out to be dead, as after a restart of the server, tries a new one. */
    <T> T run(Session.Work<T> work) {
        used = true;
        for (boolean first = true; ; first = false) {
            try {
                if (session == null) {
                    session = Session.on(source.getConnection(), timeout);
                }
                return work.run(session);
            } catch (JournalException e) {
                throw e;
            } catch (SQLException | RuntimeException e) {
                boolean again = first && session != null && session.isBroken();
                rest();
                if (!again) {
                    throw new JournalException(
                            JournalException.Kind.UNAVAILABLE, "the database failed: " + firstLine(e), e);
                }
            }
        }
    }

    /** Tries the work {@linkplain Session#asGuest as a guest} of the connection that is open now. It opens and closes none. */
    <T> Optional<T> attempt(Session.Work<T> work) {
        used = true;
        try {
            return session == null ? Optional.empty() : Optional.of(session.asGuest(work));
        } catch (SQLException | RuntimeException e) {
            LOG.log(Level.DEBUG, "Work is left to the journal's thread", e);
            return Optional.empty();
        }
    }

    /** Gives the connection back unless it was used since this was last called.  */
    void restIfIdle() {
        if (!used) {
            rest();
        }
        used = false;
    }

    /** Gives the connection back. */
    void rest() {
        Session closing = session;
        session = null;
        try {
            if (closing != null) {
                closing.close();
            }
        } catch (SQLException | RuntimeException e) {
            LOG.log(Level.DEBUG, "A connection of the journal could not be closed", e);
        }
    }

    /** Leaves out PostgreSQL's details, which may quote a row. */
    private static String firstLine(Exception e) {
        return String.valueOf(e.getMessage())
                .lines()
                .findFirst()
                .orElse(e.getClass().getName());
    }
}
