package dev.stepwell.jdbc;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The journal's own thread, which alone borrows connections and prepares statements. So no interrupt of a run can close
 * a connection, no caller's transaction can swallow a record, and the runs that are waiting share one commit.
 */
final class Writer implements AutoCloseable {
    /** How often leases are renewed at the least, which is also when a waiting run learns that it is cancelled. */
    private static final Duration LONGEST_BEAT = Duration.ofSeconds(1);

    final Duration term;
    private final Duration timeout;
    private final long beat;
    private final Database database;
    private final Thread thread;
    private final Set<Lease> leases = ConcurrentHashMap.newKeySet();
    private final Commits commits;
    private final Tasks tasks;

    /** Held by whoever is using the database. */
    private final ReentrantLock turn = new ReentrantLock();

    private final CompletableFuture<@Nullable Void> deserted = new CompletableFuture<>();
    private final CompletableFuture<@Nullable Void> rested = new CompletableFuture<>();
    private volatile boolean closing;
    private volatile boolean stopping;
    private volatile boolean ended;
    private long nextBeat;
    private boolean renewalFailed;

    Writer(Database database, Duration term, Duration timeout) {
        this.timeout = timeout;
        this.database = database;
        this.commits = new Commits(database);
        this.tasks = new Tasks(database);
        this.term = term;
        this.beat = Math.min(term.toNanos() / 4, LONGEST_BEAT.toNanos());
        this.thread = new Thread(null, this::serve, "stepwell-journal", 0, false);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** Does the work on the journal's thread, and waits for it whether or not this thread is interrupted. */
    <T extends @Nullable Object> T call(Session.Work<T> work) {
        return submit(work, false);
    }

    /** Does the same for a change to one run's row, which may share a transaction with others. */
    <T extends @Nullable Object> T share(Session.Work<T> work) {
        return submit(work, true);
    }

    private <T extends @Nullable Object> T submit(Session.Work<T> work, boolean shared) {
        CompletableFuture<T> result = tasks.add(work, shared);
        wake();
        return await(result);
    }

    /** Renews the lease from now on. */
    void keep(Lease lease) {
        leases.add(lease);
    }

    void forget(Lease lease) {
        leases.remove(lease);
        if (closing && leases.isEmpty()) {
            deserted.complete(null);
        }
    }

    Set<Lease> leases() {
        return Collections.unmodifiableSet(leases);
    }

    boolean isClosing() {
        return closing;
    }

    /**
     * Has the lease's records committed. With nobody to share the commit, waking a thread and being woken by it would add
     * a quarter to its time, so the caller tries first. A virtual thread does not: an interrupt would close the socket.
     */
    void request(Lease lease) {
        if (commits.isIdle() && !isVirtual(Thread.currentThread()) && !turn.hasQueuedThreads() && turn.tryLock()) {
            try {
                if (commits.commitAlone(lease)) {
                    return;
                }
            } finally {
                turn.unlock();
            }
        } else {
            commits.add(lease);
        }
        wake();
    }

    /** Java 17 has no {@code isVirtual}. */
    private static boolean isVirtual(Thread thread) {
        return thread.getClass().getName().endsWith("VirtualThread");
    }

    static <T extends @Nullable Object> T await(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw (JournalException) Objects.requireNonNull(e.getCause());
        }
    }

    /** Suspends the runs that hold leases, gives them the timeout to end, and then ends the thread. */
    @Override
    public void close() {
        closing = true;
        leases.forEach(Lease::suspend);
        if (!leases.isEmpty()) {
            deserted.completeOnTimeout(null, timeout.toNanos(), TimeUnit.NANOSECONDS)
                    .join();
        }
        stopping = true;
        LockSupport.unpark(thread);
        rested.join();
    }

    private void wake() {
        LockSupport.unpark(thread);
        if (ended) {
            refuseTheRest();
        }
    }

    private void serve() {
        nextBeat = System.nanoTime() + beat;
        try {
            while (!stopping) {
                serveOnce();
                if (commits.isIdle() && tasks.isEmpty() && !stopping) {
                    // Whoever interrupts every thread must not make this one spin.
                    Thread.interrupted();
                    LockSupport.parkNanos(this, nextBeat - System.nanoTime());
                }
            }
        } finally {
            // The turn is kept for good.
            turn.lock();
            database.rest();
            ended = true;
            refuseTheRest();
            rested.complete(null);
        }
    }

    private void serveOnce() {
        turn.lock();
        try {
            if (System.nanoTime() - nextBeat >= 0) {
                renew();
                nextBeat = System.nanoTime() + beat;
            }
            commits.commitWaiting();
            tasks.runWaiting();
        } finally {
            turn.unlock();
        }
    }

    /** A renewal that fails stops no run: a long call may well outlast the database's absence. */
    private void renew() {
        List<Lease> held = List.copyOf(leases);
        if (held.isEmpty()) {
            database.rest();
            return;
        }
        long sent = System.nanoTime();
        try {
            Commits.tell(held, database.run(session -> RunTable.renew(session, held, term)), sent);
            renewalFailed = false;
        } catch (RuntimeException | Error e) {
            if (!renewalFailed) {
                Database.LOG.log(
                        Level.WARNING,
                        "The journal could not renew its leases: "
                                + unavailable(e).getMessage());
            }
            renewalFailed = true;
        }
    }

    private void refuseTheRest() {
        tasks.refuseAll(closed());
        commits.refuseAll(closed());
    }

    static JournalException closed() {
        return new JournalException(JournalException.Kind.UNAVAILABLE, "the journal is closed");
    }

    static JournalException unavailable(Throwable e) {
        return e instanceof JournalException known
                ? known
                : new JournalException(
                        JournalException.Kind.UNAVAILABLE,
                        "the journal failed: " + e.getClass().getName(),
                        e);
    }
}
