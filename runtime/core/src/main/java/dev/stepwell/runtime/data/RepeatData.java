package dev.stepwell.runtime.data;

import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.runtime.RepeatResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link RepeatResult} as data. */
public record RepeatData<T extends @Nullable Object>(Summary summary, List<T> values, int iterations)
        implements RepeatResult<T>, Summarized {
    @Override
    @SuppressWarnings("NullAway") // Only a void step succeeds with no value, and Void is null.
    public T value() {
        if (values.isEmpty() && !succeeded()) {
            throw summary.noValue();
        }
        return values.isEmpty() ? null : values.get(values.size() - 1);
    }

    @Override
    public String toString() {
        return PolicyText.count(iterations, "iteration") + ", " + summary;
    }
}
