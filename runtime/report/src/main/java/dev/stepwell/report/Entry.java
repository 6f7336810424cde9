package dev.stepwell.report;

import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run, step, item, attempt, undo or wait on the time axis. Times are nanoseconds of its run's clock. */
final class Entry {
    enum Kind {
        RUN,
        STEP,
        ITEM,
        ATTEMPT,
        UNDO,
        WAIT
    }

    final Kind kind;
    final String name;

    /** The index of an item or undo, the number of an attempt, or -1. */
    final int number;

    final long start;
    final @Nullable Entry parent;
    final List<Entry> children = new ArrayList<>();
    long end;

    /** Null until it has ended. */
    @Nullable
    Status status;

    @Nullable
    Reason reason;

    /** The position in {@link Failures#causes()}, or -1. */
    int cause = -1;

    /** A run's id, an item's text, the workflow that an attempt ran, or the subflow whose call is undone. */
    @Nullable
    String label;

    @Nullable
    String result;

    /** The clock of a run, to draw it while it is going. */
    @Nullable
    FlowClock clock;

    /** The latest wait directly inside it, which its end may cut short. */
    @Nullable
    Entry lastWait;

    boolean kept;

    /** Whether it or anything inside it failed or was retried. */
    boolean eventful;

    /** Whether one of its own items or steps failed, and has been counted. */
    boolean childFailed;

    /** How many of its children are not kept. */
    long leftOut;

    Entry(Kind kind, String name, int number, long start, @Nullable Entry parent) {
        this.kind = kind;
        this.name = name;
        this.number = number;
        this.start = start;
        this.end = start;
        this.parent = parent;
    }

    /** Counts this and everything kept inside it. */
    int size() {
        int size = 1;
        for (Entry child : children) {
            size += child.size();
        }
        return size;
    }
}
