package dev.stepwell.runtime.engine;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A list that cannot be changed, over an array that the engine owns. Its elements may be null. */
final class FixedList<E extends @Nullable Object> extends AbstractList<E> implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1;

    @SuppressWarnings("serial") // As for any list, that depends on the elements.
    private final @Nullable Object[] elements;

    private FixedList(@Nullable Object[] elements) {
        this.elements = elements;
    }

    /** Returns the first elements of an array, which is copied only if it has more. */
    static <E extends @Nullable Object> List<E> of(@Nullable Object[] elements, int size) {
        return new FixedList<>(size == elements.length ? elements : Arrays.copyOf(elements, size));
    }

    /** Returns the elements of a list, not to be changed, and copied only if the list is of another kind. */
    static @Nullable Object[] arrayOf(List<@Nullable Object> list) {
        return list instanceof FixedList<?> fixed ? fixed.elements : list.toArray();
    }

    @Override
    public E get(int index) {
        return Erased.cast(elements[index]);
    }

    @Override
    public int size() {
        return elements.length;
    }

    @Override
    public @Nullable Object[] toArray() {
        return elements.clone();
    }
}
