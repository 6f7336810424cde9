package dev.stepwell.jdbc;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The reads, and the changes to runs' rows, that wait for the journal's thread. */
final class Tasks {
    /** Commits get their turn after so many tasks. */
    private static final int ROUND = 32;

    private static final String DEADLOCK = "40P01";

    private final Database database;
    private final Queue<Task<?>> waiting = new ConcurrentLinkedQueue<>();

    private record Task<T>(Session.Work<T> work, boolean shared, CompletableFuture<T> result) {
        /** Does the work, and returns what hands over its result. */
        Runnable run(Session session) throws SQLException {
            T value = work.run(session);
            return () -> result.complete(value);
        }
    }

    Tasks(Database database) {
        this.database = database;
    }

    <T> CompletableFuture<T> add(Session.Work<T> work, boolean shared) {
        Task<T> task = new Task<>(work, shared, new CompletableFuture<>());
        waiting.add(task);
        return task.result();
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** Runs the tasks that are waiting, with one commit for all that may share it. */
    void runWaiting() {
        List<Task<?>> sharing = new ArrayList<>();
        Task<?> task;
        for (int taken = 0; taken < ROUND && (task = waiting.poll()) != null; taken++) {
            if (task.shared()) {
                sharing.add(task);
            } else {
                runAlone(task);
            }
        }
        if (sharing.size() < 2 || !runTogether(sharing)) {
            sharing.forEach(this::runAlone);
        }
    }

    void refuseAll(JournalException why) {
        for (Task<?> task = waiting.poll(); task != null; task = waiting.poll()) {
            task.result().completeExceptionally(why);
        }
    }

    private void runAlone(Task<?> task) {
        try {
            database.run(task::run).run();
        } catch (RuntimeException | Error e) {
            task.result().completeExceptionally(JournalException.unavailable(e));
        }
    }

    /** Returns false if they must be run one by one, because the transaction met another process's in a deadlock. */
    private boolean runTogether(List<Task<?>> tasks) {
        try {
            database.run(session -> session.together(shared -> {
                        List<Runnable> results = new ArrayList<>();
                        for (Task<?> task : tasks) {
                            results.add(task.run(shared));
                        }
                        return results;
                    }))
                    .forEach(Runnable::run);
        } catch (RuntimeException | Error e) {
            if (e.getCause() instanceof SQLException cause && DEADLOCK.equals(cause.getSQLState())) {
                return false;
            }
            tasks.forEach(task -> task.result().completeExceptionally(JournalException.unavailable(e)));
        }
        return true;
    }
}
