package dev.stepwell.runtime;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The full read of a step without a loop.
 *
 * @param <T> the step's value
 */
public interface Outcome<T extends @Nullable Object> extends StepResult {
    /**
     * Returns the value. A call that returned while the run was being cancelled has one too.
     *
     * @throws java.util.NoSuchElementException if there is none; its cause is the step's error
     */
    T value();

    /** Returns the value if the step succeeded and it is not null. */
    default Optional<T> toOptional() {
        return succeeded() ? Optional.ofNullable(value()) : Optional.empty();
    }
}
