package dev.stepwell.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A place in a run. It is the same whenever the run is repeated or resumed.
 *
 * @param parent the attempt of the subflow step that runs this workflow, or null in the outermost one
 * @param workflow the simple name of the annotated class
 * @param step the name of the step's method, also for its undo
 * @param undo whether this is the step's undo
 * @param index the position of the item or iteration, or -1 for the whole step or one without a loop
 * @param attempt the number of the attempt from 1, or 0 for the whole item
 */
public record CallPath(@Nullable CallPath parent, String workflow, String step, boolean undo, int index, int attempt) {
    /** Returns the path of the whole item that this belongs to. */
    public CallPath item() {
        return new CallPath(parent, workflow, step, undo, index, 0);
    }

    /** Returns the path of the whole step that this belongs to. */
    public CallPath wholeStep() {
        return new CallPath(parent, workflow, step, false, -1, 0);
    }

    /** Returns the item, undo, step or subflow attempt that holds this; null for an outermost step or undo. */
    public @Nullable CallPath enclosing() {
        if (attempt > 0) {
            return item();
        }
        return (index < 0 || undo) ? parent : wholeStep();
    }

    /** Returns this path with no attempt number at any level. */
    public CallPath withoutAttempts() {
        return new CallPath(parent == null ? null : parent.withoutAttempts(), workflow, step, undo, index, 0);
    }

    /** Returns a text such as {@code triage[3]#1/analyze[0]#2} or {@code charge:undo#1}, unique within the run. */
    @Override
    public String toString() {
        return (parent == null ? "" : parent + "/")
                + step
                + (index < 0 ? "" : "[" + index + "]")
                + (undo ? ":undo" : "")
                + (attempt == 0 ? "" : "#" + attempt);
    }
}
