package dev.stepwell.runtime;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The full read of a {@code @While} or an {@code @Until}. It holds what was finished, however the step ended.
 *
 * @param <T> the step's value
 */
public interface RepeatResult<T extends @Nullable Object> extends StepResult {
    /**
     * Returns the last value, which is {@code from}'s if no call succeeded.
     *
     * @throws java.util.NoSuchElementException if there is none; its cause is the step's error
     */
    T value();

    /** Returns every value with {@code collect}, {@code from}'s first; otherwise the last one alone. */
    List<T> values();

    /** Returns the number of iterations started. */
    int iterations();

    /** Returns whether the condition ended the loop, which it may do on the last allowed call. */
    default boolean exitedNormally() {
        return reason() == Reason.CONDITION_MET;
    }

    /** Returns the last value if the step succeeded and it is not null. */
    default Optional<T> toOptional() {
        return succeeded() ? Optional.ofNullable(value()) : Optional.empty();
    }

    /** Returns the values if the step succeeded. */
    default Optional<List<T>> valuesToOptional() {
        return succeeded() ? Optional.of(values()) : Optional.empty();
    }
}
