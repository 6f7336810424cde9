package dev.stepwell.jdbc;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The journal's own thread, which alone talks to the database. So no interrupt of a run can close a connection, no
 * caller's transaction can swallow a record, and the runs that are waiting at any moment share one commit.
 */
final class Writer implements AutoCloseable {
    /** How often leases are renewed at the least, which is also when a waiting run learns that it is cancelled. */
    private static final Duration LONGEST_BEAT = Duration.ofSeconds(1);

    /** A commit takes on no further run once it has this many characters. */
    private static final int SHARED_SIZE = 4 << 20;

    final Duration term;
    private final Duration timeout;
    private final long beat;
    private final Database database;
    private final Thread thread;
    private final Set<Lease> leases = ConcurrentHashMap.newKeySet();
    private final Queue<Lease> waiting = new ConcurrentLinkedQueue<>();
    private final Queue<Task<?>> tasks = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<@Nullable Void> deserted = new CompletableFuture<>();
    private final CompletableFuture<@Nullable Void> rested = new CompletableFuture<>();
    private volatile boolean closing;
    private volatile boolean stopping;
    private volatile boolean ended;
    private boolean renewalFailed;

    private record Task<T extends @Nullable Object>(Session.Work<T> work, CompletableFuture<T> result) {}

    Writer(Database database, Duration term, Duration timeout) {
        this.timeout = timeout;
        this.database = database;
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
        Task<T> task = new Task<>(work, new CompletableFuture<>());
        tasks.add(task);
        wake();
        return await(task.result());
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

    /** Has the lease's records committed soon. */
    void request(Lease lease) {
        waiting.add(lease);
        wake();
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
        long nextBeat = System.nanoTime() + beat;
        try {
            while (!stopping) {
                if (System.nanoTime() - nextBeat >= 0) {
                    renew();
                    nextBeat = System.nanoTime() + beat;
                }
                boolean committed = commit();
                if (!runTask() && !committed) {
                    // Whoever interrupts every thread must not make this one spin.
                    Thread.interrupted();
                    LockSupport.parkNanos(this, nextBeat - System.nanoTime());
                }
            }
        } finally {
            database.rest();
            ended = true;
            refuseTheRest();
            rested.complete(null);
        }
    }

    private boolean commit() {
        if (waiting.isEmpty()) {
            return false;
        }
        List<Lease> sharing = new ArrayList<>();
        List<RecordTable.Chunk> chunks = new ArrayList<>();
        long size = 0;
        Lease lease;
        try {
            while (sharing.size() < RecordTable.MAX_SHARED && size < SHARED_SIZE && (lease = waiting.poll()) != null) {
                sharing.add(lease);
                RecordTable.Chunk chunk = lease.beginCommit();
                if (chunk == null) {
                    sharing.remove(lease);
                } else {
                    chunks.add(chunk);
                    size += chunk.records().length();
                }
            }
            if (!chunks.isEmpty()) {
                tell(sharing, database.run(session -> RecordTable.append(session, chunks)), null);
                sharing.forEach(Lease::endCommit);
            }
        } catch (RuntimeException | Error e) {
            sharing.forEach(failed -> failed.fail(unavailable(e)));
        }
        return true;
    }

    private boolean runTask() {
        Task<?> task = tasks.poll();
        if (task != null) {
            run(task);
        }
        return task != null;
    }

    private <T extends @Nullable Object> void run(Task<T> task) {
        try {
            task.result().complete(database.run(task.work()));
        } catch (RuntimeException | Error e) {
            task.result().completeExceptionally(unavailable(e));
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
            tell(held, database.run(session -> RunTable.renew(session, held, term)), sent);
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

    private static void tell(List<Lease> asked, List<RunTable.Standing> standing, @Nullable Long renewedAt) {
        Map<Long, RunTable.Standing> byToken = new HashMap<>();
        standing.forEach(lease -> byToken.put(lease.token(), lease));
        asked.forEach(lease -> lease.learn(byToken.get(lease.token), renewedAt));
    }

    private void refuseTheRest() {
        for (Task<?> task = tasks.poll(); task != null; task = tasks.poll()) {
            task.result().completeExceptionally(closed());
        }
        for (Lease lease = waiting.poll(); lease != null; lease = waiting.poll()) {
            lease.fail(closed());
        }
    }

    static JournalException closed() {
        return new JournalException(JournalException.Kind.UNAVAILABLE, "the journal is closed");
    }

    private static JournalException unavailable(Throwable e) {
        return e instanceof JournalException known
                ? known
                : new JournalException(
                        JournalException.Kind.UNAVAILABLE,
                        "the journal failed: " + e.getClass().getName(),
                        e);
    }
}
