package dev.stepwell.jdbc;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The journal's own thread, which alone borrows connections and prepares statements. So no interrupt of a run can close
 * a connection, no caller's transaction can swallow a record, and the runs that are waiting share one commit.
 *
 * <p>Waking a thread and being woken by it adds a quarter to a commit. So a caller with nobody to share with first tries
 * the statements that are already prepared, and leaves to this thread whatever goes wrong there.
 */
final class Writer implements AutoCloseable {
    private final Database database;
    private final Leases leases;
    private final Commits commits;
    private final Tasks tasks;
    private final Thread thread;

    /** Held by whoever is using the database. */
    private final ReentrantLock turn = new ReentrantLock();

    private final CompletableFuture<@Nullable Void> rested = new CompletableFuture<>();

    private volatile boolean stopping;
    private volatile boolean ended;
    private long nextBeat;

    Writer(Database database, Leases leases) {
        this.database = database;
        this.leases = leases;
        this.commits = new Commits(database);
        this.tasks = new Tasks(database);
        this.thread = new Thread(null, this::serve, "stepwell-journal", 0, false);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** Has the work done, and waits for it whether or not this thread is interrupted. */
    <T> T call(Session.Work<T> work) {
        return submit(work, false);
    }

    /** Does the same for a change to one run, which may share a transaction with others. */
    <T> T share(Session.Work<T> work) {
        return submit(work, true);
    }

    private <T> T submit(Session.Work<T> work, boolean shared) {
        if (takeIdleTurn()) {
            try {
                Optional<T> done = database.attempt(work);
                if (done.isPresent()) {
                    return done.get();
                }
            } finally {
                turn.unlock();
            }
        }
        CompletableFuture<T> result = tasks.add(work, shared);
        wake();
        return await(result);
    }

    /** Has the lease's records committed. */
    void request(Lease lease) {
        if (takeIdleTurn()) {
            try {
                if (commits.commitAlone(lease)) {
                    return;
                }
            } finally {
                turn.unlock();
            }
        }
        commits.add(lease);
        wake();
    }

    /** A virtual thread never gets the turn, as an interrupt would close the socket. */
    private boolean takeIdleTurn() {
        return isIdle() && !isVirtual(Thread.currentThread()) && !turn.hasQueuedThreads() && turn.tryLock();
    }

    private boolean isIdle() {
        return commits.isEmpty() && tasks.isEmpty();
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

    /** Ends the thread, and refuses the work that is left. */
    @Override
    public void close() {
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
        nextBeat = System.nanoTime() + leases.beat();
        try {
            while (!stopping) {
                serveOnce();
                if (isIdle() && !stopping) {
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
                leases.renew(database, commits);
                database.restIfIdle();

                nextBeat = System.nanoTime() + leases.beat();
            }
            commits.commitWaiting();
            tasks.runWaiting();
        } finally {
            turn.unlock();
        }
    }

    private void refuseTheRest() {
        tasks.refuseAll(JournalException.closed());
        commits.refuseAll(JournalException.closed());
    }
}
