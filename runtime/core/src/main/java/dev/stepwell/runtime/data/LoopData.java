package dev.stepwell.runtime.data;

import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.LoopResult;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link LoopResult} as data. An item that succeeded at once takes up two references, and its result is a view.
 *
 * @param items those that were started
 * @param failed the endings of those that have no value, by index
 * @param recovered the endings of those that needed a retry or a fallback, by index
 */
public record LoopData<I extends @Nullable Object, R extends @Nullable Object>(
        Summary summary, List<I> items, List<R> values, List<Ending> failed, List<Ending> recovered)
        implements LoopResult<I, R>, Summarized {
    @Override
    public int iterations() {
        return items.size();
    }

    @Override
    public List<ItemResult<I, R>> results() {
        return new ListView<>(items.size(), this::result);
    }

    @Override
    public List<ItemResult<I, R>> errors() {
        return new ListView<>(failed.size(), i -> result(failed.get(i).index()));
    }

    @SuppressWarnings("NullAway") // A failed item's value is never read.
    private ItemResult<I, R> result(int index) {
        int failure = search(failed, index);
        if (failure >= 0) {
            return new ItemData<>(failed.get(failure).summary(), index, items.get(index), null);
        }
        int failuresAbove = -failure - 1;
        int recovery = search(recovered, index);
        Summary summary =
                recovery < 0 ? Summary.FIRST_TRY : recovered.get(recovery).summary();
        return new ItemData<>(summary, index, items.get(index), values.get(index - failuresAbove));
    }

    private static int search(List<Ending> endings, int index) {
        return Collections.binarySearch(
                new ListView<>(endings.size(), i -> endings.get(i).index()), index);
    }

    @Override
    public String toString() {
        return PolicyText.count(items.size(), "item") + " (" + failed.size() + " failed), " + summary;
    }
}
