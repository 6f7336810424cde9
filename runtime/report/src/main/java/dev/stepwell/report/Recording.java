package dev.stepwell.report;

import dev.stepwell.report.Entry.Kind;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunInfo;
import dev.stepwell.runtime.Status;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns events into a tree of entries and into their summary. It is not thread-safe. */
final class Recording {
    final Forest forest;
    final Summary summary = new Summary();
    private final Map<Place, Entry> open = new OpenPlaces<>();

    Recording(int limit) {
        forest = new Forest(limit);
    }

    void add(FlowEvent event, @Nullable String value, List<String> causeLines) {
        RunInfo run = event.run();
        int cause = summary.failures.intern(causeLines);
        if (event instanceof FlowEvent.RunStarted e) {
            Entry entry = at(run, e.parent());
            if (e.parent() != null) {
                entry.label = e.workflow();
                summary.of(e.parent()).subflow = true;
            }
        } else if (event instanceof FlowEvent.RunEnded e) {
            if (e.parent() == null) {
                end(run, null, e.status(), e.reason(), cause);
                summary.failedRuns += e.status() == Status.FAILED ? 1 : 0;
                if (e.reason() == Reason.ABORTED) {
                    open.keySet().removeIf(place -> place.isIn(run));
                }
            }
        } else if (event instanceof FlowEvent.StepEnded e) {
            summary.countFailure(end(run, e.path(), e.status(), e.reason(), cause), e.path());
        } else if (event instanceof FlowEvent.ItemStarted e) {
            at(run, e.path()).label = value;
        } else if (event instanceof FlowEvent.ItemEnded e) {
            Entry item = end(run, e.path(), e.status(), e.reason(), cause);
            item.result = value;
            summary.itemEnded(item, e.path());
        } else if (event instanceof FlowEvent.UndoStarted e) {
            at(run, e.path()).label =
                    Objects.toString(e.path().withoutAttempts().parent(), null);
        } else if (event instanceof FlowEvent.UndoEnded e) {
            summary.itemEnded(end(run, e.path(), e.status(), e.reason(), cause), e.path());
        } else if (event instanceof FlowEvent.AttemptEnded e) {
            summary.attemptEnded(end(run, e.path(), e.status(), null, cause), e);
        } else if (event instanceof FlowEvent.Waiting e) {
            await(e);
        } else if (event instanceof FlowEvent.FellBack e) {
            summary.of(e.path()).fallbacks++;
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
        summary.runs++;
        return entry;
    }

    private Entry begin(RunInfo run, CallPath path) {
        // The undo of a finished subflow's call belongs to the run: its own attempt has ended.
        CallPath outer = path.enclosing();
        while (path.undo() && path.attempt() == 0 && outer != null && !open.containsKey(new Place(run, outer))) {
            outer = outer.enclosing();
        }
        Entry parent = at(run, outer);
        summary.of(path); // A step has a row even if it makes no call.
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
            summary.of(path).waitNanos -= (double) (wait.end - entry.end);
            wait.end = entry.end;
        }
        forest.ended(entry);
        return entry;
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
        summary.of(owner).waitNanos += (double) nanos;
        forest.add(wait);
        forest.ended(wait);
    }
}
