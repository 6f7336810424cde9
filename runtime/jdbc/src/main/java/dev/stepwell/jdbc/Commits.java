package dev.stepwell.jdbc;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The runs whose records wait for a commit. Any thread may add one; the rest is for whoever has the database. */
final class Commits {
    /** A commit takes on no further run once it has this many characters. */
    private static final int SHARED_SIZE = 4 << 20;

    private final Database database;
    private final Queue<Lease> waiting = new ConcurrentLinkedQueue<>();

    Commits(Database database) {
        this.database = database;
    }

    void add(Lease lease) {
        waiting.add(lease);
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** Tries the cheap way for one run. Returns false if the run must be {@linkplain #add added} after all. */
    boolean commitAlone(Lease lease) {
        try {
            RecordTable.Chunk chunk = lease.beginCommit();
            if (chunk != null
                    && !database.attempt(session -> RecordTable.appendOne(session, chunk))
                            .orElse(false)) {
                return false;
            }
            lease.endCommit();
        } catch (Error e) {
            lease.fail(JournalException.unavailable(e));
        }
        return true;
    }

    /** Commits the runs that are waiting, in one statement. */
    void commitWaiting() {
        List<Lease> sharing = new ArrayList<>();
        List<RecordTable.Chunk> chunks = new ArrayList<>();
        try {
            gather(sharing, chunks);
            if (!chunks.isEmpty()) {
                Lease.tell(sharing, database.run(session -> RecordTable.append(session, chunks)), null);
                sharing.forEach(Lease::endCommit);
            }
        } catch (RuntimeException | Error e) {
            sharing.forEach(lease -> lease.fail(JournalException.unavailable(e)));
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
        for (Lease lease = waiting.poll(); lease != null; lease = waiting.poll()) {
            lease.fail(why);
        }
    }
}
