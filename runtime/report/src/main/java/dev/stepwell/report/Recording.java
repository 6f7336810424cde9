package dev.stepwell.report;

import dev.stepwell.report.Entry.Kind;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunInfo;
import dev.stepwell.runtime.Status;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns events into a tree of entries and into totals. It is not thread-safe. */
final class Recording {
    final Forest forest;
    final Failures failures = new Failures();
    final Map<Totals.Of, Totals> totals = new LinkedHashMap<>();
    long runs;
    long failedRuns;
    private final Map<Place, Entry> open = new Bounded<>();

    Recording(int limit) {
        forest = new Forest(limit);
    }

    void add(FlowEvent event, @Nullable String value, List<String> causeLines) {
        RunInfo run = event.run();
        int cause = failures.intern(causeLines);
        if (event instanceof FlowEvent.RunStarted e) {
            Entry entry = at(run, e.parent());
            if (e.parent() != null) {
                entry.label = e.workflow();
                totals(e.parent()).subflow = true;
            }
        } else if (event instanceof FlowEvent.RunEnded e) {
            if (e.parent() == null) {
                end(run, null, e.status(), e.reason(), cause);
                failedRuns += e.status() == Status.FAILED ? 1 : 0;
                if (e.reason() == Reason.ABORTED) {
                    open.keySet().removeIf(place -> place.isIn(run));
                }
            }
        } else if (event instanceof FlowEvent.StepEnded e) {
            countFailure(end(run, e.path(), e.status(), e.reason(), cause), e.path());
        } else if (event instanceof FlowEvent.ItemStarted e) {
            at(run, e.path()).label = value;
        } else if (event instanceof FlowEvent.ItemEnded e) {
            endItem(run, e.path(), e.status(), e.reason(), cause).result = value;
        } else if (event instanceof FlowEvent.UndoStarted e) {
            at(run, e.path()).label =
                    Objects.toString(e.path().withoutAttempts().parent(), null);
        } else if (event instanceof FlowEvent.UndoEnded e) {
            endItem(run, e.path(), e.status(), e.reason(), cause);
        } else if (event instanceof FlowEvent.AttemptEnded e) {
            endAttempt(e, cause);
        } else if (event instanceof FlowEvent.Waiting e) {
            await(e);
        } else if (event instanceof FlowEvent.FellBack e) {
            totals(e.path()).fallbacks++;
        } else if (event instanceof FlowEvent.InStep e) {
            at(run, e.path());
        }
    }

    /** Returns the open entry, beginning it and those around it if need be: a worker may join a run in its middle. */
    private Entry at(RunInfo run, @Nullable CallPath path) {
        Place place = new Place(run, path);
        Entry entry = open.get(place);
        if (entry == null) {
            entry = path == null ? beginRun(run) : begin(run, path);
            forest.add(entry);
            open.put(place, entry);
        }
        return entry;
    }

    private Entry beginRun(RunInfo run) {
        Entry entry = new Entry(Kind.RUN, run.workflow(), -1, run.clock().nanos(), null);
        entry.label = run.id();
        entry.clock = run.clock();
        runs++;
        return entry;
    }

    private Entry begin(RunInfo run, CallPath path) {
        // The undo of a finished subflow's call belongs to the run: its own attempt has ended.
        CallPath outer = path.enclosing();
        while (path.undo() && path.attempt() == 0 && outer != null && !open.containsKey(new Place(run, outer))) {
            outer = outer.enclosing();
        }
        Entry parent = at(run, outer);
        totals(path);
        int number = path.attempt() > 0 ? path.attempt() : path.index();
        return new Entry(kindOf(path), path.step(), number, run.clock().nanos(), parent);
    }

    private static Kind kindOf(CallPath path) {
        if (path.attempt() > 0) {
            return Kind.ATTEMPT;
        }
        if (path.undo()) {
            return Kind.UNDO;
        }
        return path.index() < 0 ? Kind.STEP : Kind.ITEM;
    }

    private Entry end(RunInfo run, @Nullable CallPath path, Status status, @Nullable Reason reason, int cause) {
        Entry entry = at(run, path);
        open.remove(new Place(run, path));
        entry.end = run.clock().nanos();
        entry.status = status;
        entry.reason = reason;
        entry.cause = cause;
        entry.eventful |= status == Status.FAILED || status == Status.CANCELLED;
        Entry wait = entry.lastWait;
        if (path != null && wait != null && wait.end > entry.end) {
            totals(path).waitNanos -= (double) (wait.end - entry.end);
            wait.end = entry.end;
        }
        forest.ended(entry);
        return entry;
    }

    private Entry endItem(RunInfo run, CallPath path, Status status, Reason reason, int cause) {
        Entry item = end(run, path, status, reason, cause);
        totals(path).items++;
        countFailure(item, path);
        return item;
    }

    private void countFailure(Entry entry, CallPath path) {
        if (entry.status == Status.FAILED) {
            totals(path).failed += entry.childFailed ? 0 : 1;
            Objects.requireNonNull(entry.parent).childFailed |= !path.undo();
        }
    }

    private void endAttempt(FlowEvent.AttemptEnded event, int cause) {
        Entry attempt = end(event.run(), event.path(), event.status(), null, cause);
        Totals sums = totals(event.path());
        sums.retries += event.path().attempt() > 1 ? 1 : 0;
        if (event.called()) {
            long took = attempt.end - (attempt.lastWait == null ? attempt.start : attempt.lastWait.end);
            sums.calls++;
            sums.callNanos += (double) took;
            sums.slowestNanos = Math.max(sums.slowestNanos, took);
        }
        // A failed child run has been counted where it failed.
        if (cause >= 0 && !attempt.childFailed) {
            failures.count(event.path(), cause);
        }
    }

    private void await(FlowEvent.Waiting event) {
        CallPath owner = switch (event.kind()) {
            case RATE_LIMIT -> event.path();
            case RETRY -> event.path().item();
            case POLL -> event.path().wholeStep();
        };
        Entry parent = at(event.run(), owner);
        Entry wait = new Entry(
                Kind.WAIT, event.kind().name(), -1, event.run().clock().nanos(), parent);
        long nanos = Math.min(event.duration().toNanos(), Long.MAX_VALUE - Math.max(0, wait.start));
        wait.end = wait.start + nanos;
        wait.status = Status.SUCCEEDED;
        parent.lastWait = wait;
        totals(owner).waitNanos += (double) nanos;
        forest.add(wait);
        forest.ended(wait);
    }

    private Totals totals(CallPath path) {
        return totals.computeIfAbsent(new Totals.Of(path), unused -> new Totals());
    }
}
