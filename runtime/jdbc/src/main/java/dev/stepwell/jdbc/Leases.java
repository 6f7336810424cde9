package dev.stepwell.jdbc;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The leases that one journal holds, which it renews until they are given up. */
final class Leases {
    /** How often leases are renewed at the least, which is also when a waiting run learns that it is cancelled. */
    private static final Duration LONGEST_BEAT = Duration.ofSeconds(1);

    /** How long a lease lasts unless it is renewed. */
    final Duration term;

    private final Set<Lease> held = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<@Nullable Void> deserted = new CompletableFuture<>();
    private volatile boolean closing;
    private boolean renewalFailed;

    Leases(Duration term) {
        this.term = term;
    }

    /** Returns the nanoseconds from one renewal to the next. */
    long beat() {
        return Math.min(term.toNanos() / 4, LONGEST_BEAT.toNanos());
    }

    void keep(Lease lease) {
        held.add(lease);
    }

    void forget(Lease lease) {
        held.remove(lease);
        if (closing && held.isEmpty()) {
            deserted.complete(null);
        }
    }

    /** Stops a run, if it is running here. */
    void cancel(long run) {
        held.stream().filter(lease -> lease.run == run).forEach(Lease::cancel);
    }

    /**
     * Renews every lease. A renewal that fails stops no run: a long call may well
     * outlast the database's absence.
     */
    void renew(Database database, Commits commits) {
        List<Lease> asked = List.copyOf(held);
        if (asked.isEmpty()) {
            return;
        }
        long sent = System.nanoTime();
        try {
            Lease.tell(asked, database.run(session -> RunTable.renew(session, asked, term)), sent);
            renewalFailed = false;
            // Only while the database answers, as a commit that fails does stop its run.
            asked.stream().filter(Lease::askToCatchUp).forEach(commits::add);
        } catch (RuntimeException | Error e) {
            if (!renewalFailed) {
                String why = JournalException.unavailable(e).getMessage();
                Database.LOG.log(Level.WARNING, "The journal could not renew its leases: " + why);
            }
            renewalFailed = true;
        }
    }

    boolean isClosing() {
        return closing;
    }

    /** Suspends the runs, and waits so long for them to end. */
    void close(Duration timeout) {
        closing = true;
        held.forEach(Lease::suspend);
        if (!held.isEmpty()) {
            deserted.completeOnTimeout(null, timeout.toNanos(), TimeUnit.NANOSECONDS)
                    .join();
        }
    }
}
