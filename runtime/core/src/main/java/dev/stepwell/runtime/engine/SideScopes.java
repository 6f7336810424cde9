package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.StepResult;
import dev.stepwell.runtime.data.Summary;
import dev.stepwell.runtime.local.Timekeeper;
import java.util.Iterator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs the steps that need a {@link Scope} of their own beside their run's: those of a group, and {@code always} ones. */
final class SideScopes {
    private SideScopes() {}

    /** Runs the steps of a parallel group at once, and waits for all of them. */
    static void together(Scope scope, Scope.Branch[] branches) {
        // The run gets its identity before threads share it.
        var unused = scope.run();
        Scope[] sides = new Scope[branches.length];
        Iterator<Integer> supply = IntStream.range(0, branches.length).iterator();
        Supplier<Integer> take = () -> supply.hasNext() ? supply.next() : -1;
        scope.host.fork(branches.length, worker -> {
            for (int i = worker.atomically(supply, take); i >= 0; i = worker.atomically(supply, take)) {
                sides[i] = scope.beside(worker, scope.deadline);
                try {
                    branches[i].runIn(sides[i]);
                } catch (RuntimeException e) {
                    sides[i].breakOff(e);
                }
            }
        });
        for (Scope side : sides) {
            scope.join(side);
        }
    }

    /** Runs a step after any undos, out of reach of a cancellation and of the deadline. */
    static <K extends @Nullable Object, R extends StepResult> R always(Scope scope, Node<K, ?, ?, ?, R> node, K keys) {
        scope.unwind();
        if (scope.suspended()) {
            return node.uncalled(Summary.NOT_RUN);
        }
        return scope.host.shielded(shield -> {
            Scope side = scope.beside(shield, Timekeeper.NEVER);
            R result = StepRun.run(side, node, keys, null);
            if (!scope.goesOn() && side.failure != null) {
                Warnings.log("a failure was hidden by an earlier one: " + side.failure);
            }
            if (!scope.goesOn() && side.ledger != null) {
                // This is the failed run's clean-up, and is to stay done.
                side.ledger.undoables.clear();
            }
            scope.join(side);
            return result;
        });
    }
}
