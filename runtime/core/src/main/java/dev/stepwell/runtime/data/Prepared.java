package dev.stepwell.runtime.data;

import dev.stepwell.runtime.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a step has read from its keys before its first call.
 *
 * @param end why there is to be no call: {@link Reason#SKIPPED}, or {@link Reason#CONDITION_MET} for a {@code @While}
 * @param arguments what every call of the step needs
 * @param items a copy of a loop's items
 * @param from the value that a loop starts with, if it has a {@code from}
 */
public record Prepared(
        @Nullable Reason end,
        @Nullable Object arguments,
        List<@Nullable Object> items,
        @Nullable Object from) {
    /** That of a step that its condition leaves out. */
    public static final Prepared SKIPPED = new Prepared(Reason.SKIPPED, null, List.of(), null);
}
