package dev.stepwell.runtime.data;

import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Reason;
import java.util.List;

/**
 * Why a run or an undo failed: the facts of a {@link FlowException}.
 *
 * @param index the item to blame, or -1
 * @param explanation the reason as a clause, with the figures and names that bear on it
 */
public record Failure(
        String workflow,
        String step,
        int index,
        long attempts,
        Reason reason,
        String explanation,
        Exception error,
        List<Exception> earlier,
        List<Failure> undoFailures) {
    /** Returns this failure with the undos that failed in its run. */
    public Failure withUndoFailures(List<Failure> failures) {
        return new Failure(workflow, step, index, attempts, reason, explanation, error, earlier, List.copyOf(failures));
    }

    /** Returns the failure in a sentence that holds no item or key value. */
    @Override
    public String toString() {
        return String.join(
                "",
                workflow,
                ".",
                step,
                reason.stopsRun() ? " stopped" : " failed",
                index < 0 ? "" : " at index " + index,
                attempts == 0 ? " before any call" : " after " + PolicyText.count(attempts, "attempt"),
                ": ",
                explanation,
                " (",
                Causes.describe(error),
                ")",
                undoFailures.isEmpty() ? "" : "; " + PolicyText.count(undoFailures.size(), "undo") + " failed too");
    }
}
