package dev.stepwell.runtime.data;

import dev.stepwell.runtime.ItemResult;
import org.jspecify.annotations.Nullable;

/** An {@link ItemResult} as data; {@code result} is null unless the item succeeded. */
record ItemData<I extends @Nullable Object, R extends @Nullable Object>(Summary summary, int index, I item, R result)
        implements ItemResult<I, R>, Summarized {
    @Override
    public R value() {
        if (!succeeded()) {
            throw summary.noValue();
        }
        return result;
    }

    @Override
    public String toString() {
        return "item " + index + " " + summary;
    }
}
