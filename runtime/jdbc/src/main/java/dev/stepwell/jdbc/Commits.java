package dev.stepwell.jdbc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The runs whose records wait for a commit. Any thread may add one; the rest is for whoever has the database. */
final class Commits {
    /** A commit takes on no further run once it has this many characters. */
    private static final int SHARED_SIZE = 4 << 20;

    private final Database database;
    private final Queue<Lease> waiting = new ConcurrentLinkedQueue<>();

    /** A chunk that {@link #commitAlone} could not commit. It goes before any later one. */
    private volatile @Nullable Taken leftOver;

    private record Taken(Lease lease, RecordTable.Chunk chunk) {}

    Commits(Database database) {
        this.database = database;
    }

    void add(Lease lease) {
        waiting.add(lease);
    }

    boolean isIdle() {
        return waiting.isEmpty() && leftOver == null;
    }

    /** Tries the cheap way for one run. Returns false if that is left to {@link #commitWaiting}, for any reason. */
    boolean commitAlone(Lease lease) {
        if (leftOver != null) {
            add(lease);
            return false;
        }
        try {
            RecordTable.Chunk chunk = lease.beginCommit();
            if (chunk != null && !database.attempt(session -> RecordTable.appendOne(session, chunk))) {
                leftOver = new Taken(lease, chunk);
                return false;
            }
            lease.endCommit();
        } catch (Error e) {
            lease.fail(Writer.unavailable(e));
        }
        return true;
    }

    /** Commits the runs that are waiting, in one statement. */
    void commitWaiting() {
        List<Lease> sharing = new ArrayList<>();
        List<RecordTable.Chunk> chunks = new ArrayList<>();
        try {
            Taken first = leftOver;
            leftOver = null;
            if (first == null) {
                gather(sharing, chunks);
            } else {
                sharing.add(first.lease());
                chunks.add(first.chunk());
            }
            if (!chunks.isEmpty()) {
                tell(sharing, database.run(session -> RecordTable.append(session, chunks)), null);
                sharing.forEach(Lease::endCommit);
            }
        } catch (RuntimeException | Error e) {
            sharing.forEach(lease -> lease.fail(Writer.unavailable(e)));
        }
    }

    private void gather(List<Lease> sharing, List<RecordTable.Chunk> chunks) {
        Set<Lease> again = new LinkedHashSet<>();
        long size = 0;
        Lease lease;
        while (chunks.size() < RecordTable.MAX_SHARED && size < SHARED_SIZE && (lease = waiting.poll()) != null) {
            // Another thread of a run may ask for the next commit as soon as this one has taken its buffer.
            if (sharing.contains(lease)) {
                again.add(lease);
                continue;
            }
            sharing.add(lease);
            RecordTable.Chunk chunk = lease.beginCommit();
            if (chunk != null) {
                chunks.add(chunk);
                size += chunk.records().length();
            }
        }
        waiting.addAll(again);
    }

    void refuseAll(JournalException why) {
        Taken first = leftOver;
        if (first != null) {
            first.lease().fail(why);
        }
        for (Lease lease = waiting.poll(); lease != null; lease = waiting.poll()) {
            lease.fail(why);
        }
    }

    /** Tells each lease that a statement asked about whether it still stands. */
    static void tell(List<Lease> asked, List<RunTable.Standing> standing, @Nullable Long renewedAt) {
        Map<Long, RunTable.Standing> byToken = new HashMap<>();
        standing.forEach(lease -> byToken.put(lease.token(), lease));
        asked.forEach(lease -> lease.learn(byToken.get(lease.token), renewedAt));
    }
}
