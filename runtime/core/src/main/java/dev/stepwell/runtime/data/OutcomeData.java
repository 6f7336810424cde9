package dev.stepwell.runtime.data;

import dev.stepwell.runtime.Outcome;
import org.jspecify.annotations.Nullable;

/** An {@link Outcome} as data; {@code result} is null unless {@code hasValue}. */
public record OutcomeData<T extends @Nullable Object>(Summary summary, boolean hasValue, T result)
        implements Outcome<T>, Summarized {
    private static final Outcome<?> SKIPPED = without(Summary.SKIPPED);

    /** Returns the outcome of a step that has no value. */
    @SuppressWarnings("NullAway") // The result is never read.
    public static <T extends @Nullable Object> Outcome<T> without(Summary summary) {
        return new OutcomeData<T>(summary, false, null);
    }

    /** Returns that of a step that its condition left out. */
    @SuppressWarnings("unchecked") // It has no value.
    public static <T extends @Nullable Object> Outcome<T> skipped() {
        return (Outcome<T>) SKIPPED;
    }

    /** Returns any outcome of Stepwell's in this form. */
    @SuppressWarnings("NullAway") // The result may be null.
    public static OutcomeData<?> of(Outcome<?> outcome) {
        return outcome instanceof FirstTry<?> first
                ? new OutcomeData<@Nullable Object>(first.summary(), true, first.value())
                : (OutcomeData<?>) outcome;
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
