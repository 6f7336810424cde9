package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.PolicyText;
import java.lang.reflect.Array;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies a loop's items, reading at most one more than it may take. */
final class Items {
    private Items() {}

    /** Returns the items, or null if there are more than {@code max}. */
    static Object @Nullable [] copy(Object source, int max) {
        if (size(source) > max) {
            return null;
        }
        Object[] items = read(source, max + 1L);
        return items.length > max ? null : items;
    }

    static String describeSize(Object source) {
        return size(source) < 0 ? "more items" : PolicyText.count(size(source), "item");
    }

    /** Returns the number of items, or -1 if only reading them would tell. */
    private static int size(Object source) {
        if (source instanceof Collection<?> collection) {
            return collection.size();
        }
        if (source instanceof Map<?, ?> map) {
            return map.size();
        }
        return source.getClass().isArray() ? Array.getLength(source) : -1;
    }

    private static Object[] read(Object source, long limit) {
        if (source instanceof Collection<?> collection) {
            return collection.toArray();
        }
        if (source instanceof Map<?, ?> map) {
            // A map may reuse its entries, and changes them when it changes.
            return map.entrySet().stream()
                    .map(AbstractMap.SimpleImmutableEntry::new)
                    .toArray();
        }
        if (source instanceof Stream<?> stream) {
            try (stream) {
                return stream.sequential().limit(limit).toArray();
            }
        }
        if (source instanceof Iterable<?> iterable) {
            List<Object> items = new ArrayList<>();
            for (Iterator<?> iterator = iterable.iterator(); items.size() < limit && iterator.hasNext(); ) {
                items.add(iterator.next());
            }
            return items.toArray();
        }
        if (source instanceof Object[] array) {
            return Arrays.copyOf(array, array.length, Object[].class);
        }
        return IntStream.range(0, size(source))
                .mapToObj(i -> Array.get(source, i))
                .toArray();
    }
}
