package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.local.Lane;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Items that a {@link Sprint} passed one after another, as the value of a single entry in a {@link Ledger}. Undoing them
 * takes the same short cut backwards. It never crosses the seam.
 */
final class Streak {
    private final @Nullable Object[] items;
    private final @Nullable Object[] values;
    private final int first;

    /** The index above the newest item that has yet to be undone. */
    private int end;

    /** Takes the items from {@code first} up to {@code end}, out of all the loop's items and values. */
    Streak(@Nullable Object[] items, @Nullable Object[] values, int first, int end) {
        this.items = items;
        this.values = values;
        this.first = first;
        this.end = end;
    }

    boolean isUndone() {
        return end == first;
    }

    /** Undoes items, newest first, while that simply succeeds. It returns the answer to the last, where the call stays. */
    @Nullable
    Object undoSome(Call<Object, Object> call) {
        call.items = items;
        call.base = 0;
        Object returned = call.site.node().undoEach(call.arguments, call);
        end = call.index;
        return Judge.judge(call, Objects.requireNonNull(call.scope.directLane), returned);
    }

    /** The inner loop of {@link #undoSome}, which is kept small like the {@link Legs}. */
    <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable Object leg(
            Node<?, A, I, T, ?> node, A arguments, Call<I, T> call) {
        Lane lane = Objects.requireNonNull(call.scope.directLane);
        for (int index = end - 1; ; index--) {
            call.index = index;
            call.value = values[index];
            Object returned = node.callUndo(arguments, call);
            if (index == first || !Site.succeeded(returned, lane)) {
                return returned;
            }
        }
    }
}
