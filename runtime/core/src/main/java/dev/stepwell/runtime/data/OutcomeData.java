package dev.stepwell.runtime.data;

import dev.stepwell.runtime.Outcome;
import org.jspecify.annotations.Nullable;

/** An {@link Outcome} as data; {@code result} is null unless {@code hasValue}. */
public record OutcomeData<T extends @Nullable Object>(Summary summary, boolean hasValue, T result)
        implements Outcome<T>, Summarized {
    /** Returns any outcome of Stepwell's in this form. */
    @SuppressWarnings("NullAway") // The result may be null.
    public static OutcomeData<?> of(Outcome<?> outcome) {
        if (outcome instanceof OutcomeData<?> data) {
            return data;
        }
        boolean succeeded = outcome.succeeded();
        return new OutcomeData<@Nullable Object>(
                ((Summarized) outcome).summary(), succeeded, succeeded ? outcome.value() : null);
    }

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
