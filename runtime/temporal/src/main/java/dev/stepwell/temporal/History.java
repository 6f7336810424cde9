package dev.stepwell.temporal;

import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.runtime.StepException;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInfo;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one workflow execution within the server's limits, past which it would be terminated with no undo. All that is
 * read here is the same in a replay.
 */
final class History {
    /** The shares of a limit: work moves to parts, work ends, answers to it end, and undos end. */
    private static final double LONG = 0.1;

    private static final double WORK = 0.5;
    private static final double ANSWERS = 0.75;
    private static final double CLEANUP = 0.95;

    /** More than an activity, the wait after it, or a child workflow adds. */
    private static final int EVENTS_PER_CALL = 12;

    private static final int SMALLEST_ROOM = 4096;

    /** Half of what gRPC takes in one message, less a margin, as a codec may double what is not measured. */
    private static final int BYTES_PER_TASK = 3 << 19;

    /** A worker has 600 threads for all its workflows. */
    private static final int THREADS = 100;

    private final WorkflowInfo info = Workflow.getInfo();
    private final TemporalLimits limits;
    private int threads = 1;
    private int inFlight;
    private long reserved;
    private long task;
    private long sentInTask;
    private @Nullable Promise<Void> nextTask;

    History(TemporalLimits limits) {
        this.limits = limits;
    }

    /** Returns whether loops should go on in a new execution. */
    boolean isLong() {
        return events() >= limits.historyEvents() * LONG || bytes() >= limits.historyBytes() * LONG;
    }

    /** Returns about how many plain calls make a history long. */
    int callsPerPart() {
        return (int) (limits.historyEvents() * LONG / 5);
    }

    /** Takes up to so many further threads, and returns how many there were. */
    int hire(int wanted) {
        int hired = Math.min(wanted, Math.min(THREADS, callsPerPart()) - threads);
        threads += hired;
        return hired;
    }

    void dismiss() {
        threads--;
    }

    boolean isConcurrent() {
        return threads > 1;
    }

    /**
     * Waits until a request of this size can be sent, and sets room aside for its answer, to be {@linkplain #release
     * released} when that has come.
     *
     * @return the bytes that the answer may take, or 0 if the history is full
     */
    int reserve(int size, boolean cleanup) {
        while (sentInTask() > 0 && sentInTask + size > BYTES_PER_TASK) {
            if (nextTask == null || nextTask.isCompleted()) {
                nextTask = Workflow.newTimer(Duration.ofMillis(1));
            }
            nextTask.get();
        }
        double share = cleanup ? CLEANUP : WORK;
        long free = (long) (limits.historyBytes() * Math.max(share, ANSWERS)) - bytes() - size - reserved;
        int room = (int) Math.min(limits.room(), free / Math.max(1, threads - inFlight));
        if (room < SMALLEST_ROOM
                || events() + EVENTS_PER_CALL > limits.historyEvents() * share
                || bytes() + size > limits.historyBytes() * share) {
            return 0;
        }
        sentInTask += size;
        reserved += room;
        inFlight++;
        return room;
    }

    void release(int room) {
        reserved -= room;
        inFlight--;
    }

    StepException full() {
        return new StepException("Temporal's history has no room for another call, at "
                + PolicyText.count(info.getHistoryLength(), "event") + " and " + PolicyText.count(bytes(), "byte"));
    }

    private long events() {
        return info.getHistoryLength() + (long) inFlight * EVENTS_PER_CALL / 2;
    }

    private long bytes() {
        return info.getHistorySize() + sentInTask();
    }

    private long sentInTask() {
        if (task != info.getHistoryLength()) {
            task = info.getHistoryLength();
            sentInTask = 0;
        }
        return sentInTask;
    }
}
