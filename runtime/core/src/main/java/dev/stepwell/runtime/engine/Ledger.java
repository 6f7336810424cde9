package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.UndoPolicy;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.CallData;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.SegmentResult;
import dev.stepwell.runtime.data.Summary;
import dev.stepwell.runtime.data.Undoable;
import dev.stepwell.runtime.local.Timekeeper;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls that are to be undone if their owner fails, and the undos that have failed. */
final class Ledger {
    final List<Undoable> undoables = new ArrayList<>();
    final List<Failure> undoFailures = new ArrayList<>();

    /** Hands one ledger over to another; either may be missing. */
    static @Nullable Ledger merge(@Nullable Ledger owner, @Nullable Ledger other) {
        if (owner == null || other == null) {
            return owner == null ? other : owner;
        }
        owner.undoables.addAll(other.undoables);
        owner.undoFailures.addAll(other.undoFailures);
        return owner;
    }

    /** Takes over what an item leaves to undo: its child runs' calls, and its own. */
    void note(Call<?, ?> call, @Nullable Object outcome) {
        var unused = merge(this, call.ledger);
        call.ledger = null;
        UndoPolicy policy = call.site.policy.undo();
        Ending ending = outcome instanceof Ending eventful ? eventful : null;
        boolean returned = ending == null || call.returned;
        if (policy == null || !(returned || (policy.failedCallsToo() && ending != null && ending.attempts() > 0))) {
            return;
        }
        CallPath item = call.itemPath();
        Run run = call.scope.run;
        long order = call.host.atomically(run, () -> {
            long number = call.host.number(Moment.ITEM_END, item, run.nextUndo);
            run.nextUndo = Math.max(run.nextUndo, number + 1);
            return number;
        });
        CallPath path = new CallPath(item.parent(), item.workflow(), item.step(), true, item.index(), 1);
        Object settled = returned ? call.value : null;
        Object value = ending == null ? outcome : settled;
        long never = Timekeeper.NEVER;
        undoables.add(new Undoable(
                order, new CallData(path, call.arguments, call.itemIfAny(), call.previous, value, null, never, never)));
    }

    /** Takes over what a segment left to undo elsewhere. */
    void absorb(SegmentResult result, Scope scope) {
        undoables.addAll(result.undoables());
        undoFailures.addAll(result.undoFailures());
        long after =
                result.undoables().stream().mapToLong(Undoable::order).max().orElse(-1) + 1;
        var unused = scope.host.atomically(scope.run, () -> scope.run.nextUndo = Math.max(scope.run.nextUndo, after));
    }

    /** Undoes every call, newest first. */
    void unwind(Scope scope) {
        if (undoables.isEmpty()) {
            return;
        }
        List<Undoable> calls = new ArrayList<>(undoables);
        undoables.clear();
        calls.sort(Comparator.comparingLong(Undoable::order).reversed());
        for (Failure failure : scope.host.unwind(calls, part -> undo(part, scope.run, scope.host, scope.span))) {
            if (failure.reason() == Reason.SUSPENDED) {
                scope.fail(failure);
            } else {
                undoFailures.add(failure);
                if (failure.reason() == Reason.CANCELLED && scope.goesOn()) {
                    scope.fail(failure);
                }
            }
        }
    }

    /** Returns the undos that failed. If the run is suspended, the last says so and the rest are not tried. */
    static List<Failure> undo(List<Undoable> calls, Run run, Host host, Span span) {
        List<Failure> failures = new ArrayList<>();
        for (Undoable undoable : calls) {
            CallData data = undoable.call();
            Failure failure =
                    host.shielded(shield -> undo(Call.from(data, run.siteAt(data.path()), run, shield, span)));
            if (failure != null) {
                failures.add(failure);
                if (failure.reason() == Reason.SUSPENDED) {
                    break;
                }
            }
        }
        return failures;
    }

    private static @Nullable Failure undo(Call<?, ?> call) {
        Span span = call.span.openUndo(call);
        call.span = span;
        Ending ending = Attempts.run(call, null) instanceof Ending eventful ? eventful : null;
        span.closeUndo(ending == null ? Summary.FIRST_TRY : ending.summary());
        if (ending == null || ending.succeeded()) {
            return null;
        }
        Failure failure = Failures.at(call.path().index(), call.site.policy, ending.reason(), ending, null);
        if (call.live && failure.reason() != Reason.SUSPENDED) {
            Warnings.log("an undo did not succeed: " + failure);
        }
        return failure;
    }
}
