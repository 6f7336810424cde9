package dev.stepwell.runtime;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The full read of a {@code @Loop}. It holds what was finished, however the step ended. Its lists are in item order and
 * cannot be changed.
 *
 * @param <I> an item
 * @param <R> an item's value
 */
public interface LoopResult<I extends @Nullable Object, R extends @Nullable Object> extends StepResult {
    /** Returns the values of the items that succeeded. */
    List<R> values();

    /** Returns the number of items started. */
    int iterations();

    /** Returns every item that was started. */
    List<ItemResult<I, R>> results();

    /** Returns the items that were started and did not succeed. */
    List<ItemResult<I, R>> errors();

    /** Returns the values if the step succeeded. */
    default Optional<List<R>> valuesToOptional() {
        return succeeded() ? Optional.of(values()) : Optional.empty();
    }
}
