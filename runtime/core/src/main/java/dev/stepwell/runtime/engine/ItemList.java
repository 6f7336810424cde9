package dev.stepwell.runtime.engine;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A loop's own copy of its items, which in process is handed on without being copied again. */
final class ItemList extends AbstractList<@Nullable Object> implements RandomAccess {
    private final @Nullable Object[] items;

    ItemList(@Nullable Object[] items) {
        this.items = items;
    }

    static @Nullable Object[] arrayOf(List<@Nullable Object> items) {
        return items instanceof ItemList own ? own.items : items.toArray();
    }

    @Override
    public @Nullable Object get(int index) {
        return items[index];
    }

    @Override
    public int size() {
        return items.length;
    }
}
