package dev.stepwell.report;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.Status;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The counts above the timeline. They take in every entry, whether or not the {@link Forest} keeps it. */
final class Summary {
    final Map<Totals.Of, Totals> steps = new LinkedHashMap<>();
    final Failures failures = new Failures();
    long runs;
    long failedRuns;

    /** Returns the step's row, adding it if need be: rows stand in the order in which they were first asked for. */
    Totals of(CallPath path) {
        return steps.computeIfAbsent(new Totals.Of(path), unused -> new Totals());
    }

    void itemEnded(Entry item, CallPath path) {
        of(path).items++;
        countFailure(item, path);
    }

    /** Counts a step or an item that failed, unless a failure inside it has been counted for it. */
    void countFailure(Entry entry, CallPath path) {
        if (entry.status == Status.FAILED) {
            of(path).failed += entry.childFailed ? 0 : 1;
            Objects.requireNonNull(entry.parent).childFailed |= !path.undo();
        }
    }

    void attemptEnded(Entry attempt, FlowEvent.AttemptEnded event) {
        Totals totals = of(event.path());
        totals.retries += event.path().attempt() > 1 ? 1 : 0;
        if (event.called()) {
            long took = attempt.end - (attempt.lastWait == null ? attempt.start : attempt.lastWait.end);
            totals.calls++;
            totals.callNanos += (double) took;
            totals.slowestNanos = Math.max(totals.slowestNanos, took);
        }
        // A failed child run has been counted where it failed.
        if (attempt.cause >= 0 && !attempt.childFailed) {
            failures.count(event.path(), attempt.cause);
        }
    }
}
