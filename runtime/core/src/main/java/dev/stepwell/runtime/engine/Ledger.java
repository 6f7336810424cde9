package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.UndoPolicy;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.SegmentResult;
import dev.stepwell.runtime.data.Undoable;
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
        Run run = call.scope.run();
        long order = call.host.atomically(run, () -> {
            long number = call.host.number(Moment.ITEM_END, item, run.nextUndo);
            run.nextUndo = Math.max(run.nextUndo, number + 1);
            return number;
        });
        Object settled = returned ? call.value : null;
        undoables.add(Undoable.of(order, call.data(), ending == null ? outcome : settled));
    }

    /** Takes over the items that a {@link Sprint} has passed, as one entry. */
    void note(long order, Call<?, ?> call, Streak streak) {
        undoables.add(Undoable.of(order, call.data(), streak));
    }

    /** Takes over what a segment left to undo elsewhere. */
    void absorb(SegmentResult result, Scope scope) {
        undoables.addAll(result.undoables());
        undoFailures.addAll(result.undoFailures());
        long after =
                result.undoables().stream().mapToLong(Undoable::order).max().orElse(-1) + 1;
        var unused =
                scope.host.atomically(scope.run(), () -> scope.run().nextUndo = Math.max(scope.run().nextUndo, after));
    }

    /** Undoes every call, newest first. */
    void unwind(Scope scope) {
        if (undoables.isEmpty()) {
            return;
        }
        List<Undoable> calls = new ArrayList<>(undoables);
        undoables.clear();
        calls.sort(Comparator.comparingLong(Undoable::order).reversed());
        for (Failure failure :
                scope.host.unwind(calls, part -> Unwinding.undo(part, scope.run(), scope.host, scope.span))) {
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
}
