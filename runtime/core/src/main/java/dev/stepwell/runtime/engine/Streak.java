package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.local.Lane;
import java.util.Arrays;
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

    /** How many have yet to be undone. */
    private int left;

    /** Takes the items from {@code first} up to {@code end}, out of all the loop's items and values. */
    Streak(@Nullable Object[] items, @Nullable Object[] values, int first, int end) {
        this.items = items;
        this.values = Arrays.copyOfRange(values, first, end);
        this.first = first;
        this.left = end - first;
    }

    boolean isUndone() {
        return left == 0;
    }

    /** Undoes items, newest first, while that simply succeeds. It returns the answer to the last, where the call stays. */
    @Nullable
    Object undoSome(Call<Object, Object> call) {
        Lane lane = Objects.requireNonNull(call.scope.directLane);
        call.items = items;
        call.base = 0;
        Object returned;
        do {
            left--;
            call.index = first + left;
            call.value = values[left];
            returned = call.site.call(call.arguments, call);
        } while (left > 0 && Site.succeeded(returned, lane));
        return Judge.judge(call, lane, returned);
    }
}
