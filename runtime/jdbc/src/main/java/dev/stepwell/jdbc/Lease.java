package dev.stepwell.jdbc;

import dev.stepwell.runtime.Reason;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The right to add to one run, and the records that wait for their commit. Every write shows the lease's token, so once
 * another process has taken the run, each is refused. After any failure the lease is of no more use.
 */
final class Lease {
    final long run;
    final long token;
    private final Writer writer;
    private final Leases leases;

    private final AtomicBoolean begun = new AtomicBoolean();
    private volatile long renewedAt;
    private volatile boolean cancelRequested;
    private volatile @Nullable JournalException failure;
    private volatile Consumer<Reason> stop = reason -> {};

    private long nextSeq;
    private StringBuilder buffer = new StringBuilder();

    /** Whether the buffer has a record that no call may overtake. */
    private boolean due;

    /** The chunk whose commit has begun and not ended. It goes before any later one. */
    private RecordTable.@Nullable Chunk taken;

    /** The commit that will take the buffer, once one has been asked for. */
    private @Nullable CompletableFuture<@Nullable Void> coming;

    private CompletableFuture<@Nullable Void> latest = CompletableFuture.completedFuture(null);

    /** Takes up a lease that the database granted no earlier than {@code askedAt}. */
    Lease(Writer writer, Leases leases, RunTable.Standing granted, long askedAt) {
        this.writer = writer;
        this.leases = leases;
        this.run = granted.run();
        this.token = granted.token();
        this.renewedAt = askedAt;
        this.cancelRequested = granted.cancelRequested();
    }

    /** Says how many chunks the run has. */
    synchronized void continueAt(long seq) {
        nextSeq = seq;
    }

    /** Says that the run has a thread, and how to stop it when it is cancelled or the lease fails. */
    void begin(Consumer<Reason> action) {
        stop = action;
        check();
        if (!begun.compareAndSet(false, true) || leases.isClosing()) {
            throw JournalException.closed();
        }
        if (cancelRequested) {
            action.accept(Reason.CANCELLED);
        }
    }

    /** Adds a record to the next commit. */
    synchronized void add(String record) {
        addInPassing(record);
        due = true;
    }

    /** Adds a record that a resumed run would work out again, and that is therefore worth no commit of its own. */
    synchronized void addInPassing(String record) {
        buffer.append(buffer.isEmpty() ? '[' : ',').append(record);
    }

    /** Returns whether to commit what was added in passing, so that a long call does not keep it from being listed. */
    synchronized boolean askToCatchUp() {
        return !due && !buffer.isEmpty() && ask();
    }

    /** Returns once all that was {@linkplain #add added} is durable. */
    void commit() {
        CompletableFuture<@Nullable Void> done;
        boolean asks;
        synchronized (this) {
            check();
            asks = due && ask();
            done = lastAsked();
        }
        if (asks) {
            writer.request(this);
        }
        Writer.await(done);
    }

    /** Returns false if a commit that will take the buffer has been asked for already. */
    private boolean ask() {
        if (coming != null) {
            return false;
        }
        coming = new CompletableFuture<>();
        return true;
    }

    private CompletableFuture<@Nullable Void> lastAsked() {
        return coming == null ? latest : coming;
    }

    /** Commits, and makes sure that nobody else can have taken the run, so that a call may start. */
    void secure() {
        commit();
        long now = System.nanoTime();
        if (now - renewedAt > leases.term.toNanos() / 2) {
            List<Lease> asked = List.of(this);
            tell(asked, writer.call(session -> RunTable.renew(session, asked, leases.term)), now);
            check();
        }
    }

    /** Records that the run is to be cancelled. If that cannot be done, nothing may be undone. */
    void requestCancel(RunKey key) {
        try {
            var unused = writer.call(session -> RunTable.requestCancel(session, key));
        } catch (JournalException e) {
            fail(e);
        }
    }

    /** Gives the run up in this state, in one commit with its last records. The run's other threads have ended. */
    void release(RunState state, @Nullable String why) {
        CompletableFuture<@Nullable Void> catchingUp;
        synchronized (this) {
            check();
            // No further catching up begins.
            due = true;
            catchingUp = lastAsked();
        }
        Writer.await(catchingUp);
        // A renewal that comes after the release must not take it for a loss, and interrupt the thread.
        stop = reason -> {};
        RunTable.Release release = new RunTable.Release(run, token, state, why, takeBuffer());
        try {
            if (!writer.share(session -> RunTable.release(session, release))) {
                throw lost();
            }
        } catch (JournalException e) {
            fail(e);
            throw e;
        }
    }

    /** Saves what can be saved of a run that this has ended. A database that has just failed is not waited for again. */
    void salvage(Throwable ending) {
        try {
            if (failure == null) {
                release(RunState.UNFINISHED, null);
            }
        } catch (JournalException e) {
            ending.addSuppressed(e);
        }
    }

    /** Stops renewing, which leaves the run to this process at once and to others when the lease runs out. */
    void abandon() {
        Owner.HELD.remove(token);
        leases.forget(this);
    }

    /**
     * Returns the chunk to commit, which stays the same until {@link #endCommit}. It is null if the lease has failed, as
     * a later chunk would leave a gap.
     */
    synchronized RecordTable.@Nullable Chunk beginCommit() {
        if (failure != null) {
            return null;
        }
        if (taken == null) {
            latest = Objects.requireNonNull(coming);
            coming = null;
            taken = takeBuffer();
        }
        return taken;
    }

    synchronized void endCommit() {
        taken = null;
        latest.complete(null);
    }

    private synchronized RecordTable.@Nullable Chunk takeBuffer() {
        if (buffer.isEmpty()) {
            return null;
        }
        String records = buffer.append(']').toString();
        buffer = new StringBuilder();
        due = false;
        return new RecordTable.Chunk(run, nextSeq++, records, token);
    }

    /**
     * Tells each lease that a statement asked about whether it still stands.
     *
     * @param renewedAt when the statement was sent, if it was a renewal
     */
    static void tell(List<Lease> asked, List<RunTable.Standing> standing, @Nullable Long renewedAt) {
        Map<Long, RunTable.Standing> byToken = new HashMap<>();
        standing.forEach(lease -> byToken.put(lease.token(), lease));
        asked.forEach(lease -> lease.learn(byToken.get(lease.token), renewedAt));
    }

    private void learn(RunTable.@Nullable Standing standing, @Nullable Long askedAt) {
        if (standing == null) {
            fail(lost());
            return;
        }
        if (askedAt != null) {
            renewedAt = askedAt;
        }
        if (standing.cancelRequested()) {
            cancel();
        }
    }

    /** Stops the run, whose cancellation is in the database. */
    void cancel() {
        cancelRequested = true;
        stop.accept(Reason.CANCELLED);
    }

    void fail(JournalException why) {
        synchronized (this) {
            if (failure != null) {
                return;
            }
            failure = why;
            latest.completeExceptionally(why);
            if (coming != null) {
                coming.completeExceptionally(why);
            }
        }
        stop.accept(Reason.SUSPENDED);
    }

    /** Stops the run, and leaves it resumable. One that still waits for a thread may never get one, so it is given up. */
    void suspend() {
        if (begun.compareAndSet(false, true)) {
            salvage(JournalException.closed());
            abandon();
        }
        stop.accept(Reason.SUSPENDED);
    }

    private void check() {
        JournalException why = failure;
        if (why != null) {
            throw why;
        }
    }

    private static JournalException lost() {
        return new JournalException(
                JournalException.Kind.LEASE_LOST,
                "this process was silent for so long that another has taken the run over");
    }
}
