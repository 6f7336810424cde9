package dev.stepwell.runtime.data;

import dev.stepwell.runtime.CallPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A range of a step's iterations, from {@code tally.next()} up to {@code end}, that a host may run elsewhere.
 *
 * @param path the whole step
 * @param items the items of this range alone; empty unless the step is a {@code @Loop}
 * @param count the number of the step's items, or its {@code max} iterations
 * @param deadline when the run's time is up on the host's clock, or {@link Long#MAX_VALUE}
 * @param nextUndo the order of the next call to be undone
 */
public record Segment(
        CallPath path,
        @Nullable Object arguments,
        List<@Nullable Object> items,
        int end,
        int count,
        long deadline,
        long nextUndo,
        Tally tally) {}
