package dev.stepwell.runtime.data;

import org.jspecify.annotations.Nullable;

/**
 * The state of a loop between iterations.
 *
 * @param next the index of the first iteration that has not begun
 * @param failures the items that have failed
 * @param extraCalls the calls made, less one for each iteration begun
 * @param retries the retries asked of the budget
 * @param halted whether no more iterations may begin
 * @param hasPrevious whether {@code previous} is set
 * @param previous the last successful value, where the step needs it
 */
public record Tally(
        int next,
        int failures,
        long extraCalls,
        long retries,
        boolean halted,
        boolean hasPrevious,
        @Nullable Object previous) {
    /** That of a loop that has not begun, and has no value to start from. */
    public static final Tally NONE = new Tally(0, 0, 0, 0, false, false, null);
}
