package dev.stepwell.runtime.data;

import dev.stepwell.runtime.Outcome;
import org.jspecify.annotations.Nullable;

/** An {@link Outcome} as data; {@code result} is null unless {@code hasValue}. */
public record OutcomeData<T extends @Nullable Object>(Summary summary, boolean hasValue, T result)
        implements Outcome<T>, Summarized {
    @Override
    public T value() {
        if (!hasValue) {
            throw summary.noValue();
        }
        return result;
    }

    @Override
    public String toString() {
        return summary.toString();
    }
}
