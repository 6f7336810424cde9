package dev.stepwell.runtime.data;

import dev.stepwell.runtime.CallPath;
import org.jspecify.annotations.Nullable;

/**
 * A call that is to be undone if its run fails.
 *
 * @param order greater for a call that ended later
 * @param call the undo's own call
 */
public record Undoable(long order, CallData call) {
    /** Returns the undo of a call that gave this value. It starts at its first attempt, and no time limit binds it. */
    public static Undoable of(long order, CallData done, @Nullable Object value) {
        CallPath at = done.path();
        CallPath path = new CallPath(at.parent(), at.workflow(), at.step(), true, at.index(), 1);
        long never = Long.MAX_VALUE;
        return new Undoable(
                order, new CallData(path, done.arguments(), done.item(), done.previous(), value, null, never, never));
    }
}
