package dev.stepwell.runtime.engine;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The engine carries users' values as {@code Object}. The processor has checked their types. */
final class Erased {
    private Erased() {}

    @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"})
    static <T extends @Nullable Object> T cast(@Nullable Object value) {
        return (T) value;
    }

    /** Returns an unmodifiable view of the first elements of an array, which may be null. */
    static <T extends @Nullable Object> List<T> list(@Nullable Object[] elements, int size) {
        Object[] exact = size == elements.length ? elements : Arrays.copyOf(elements, size);
        return cast(Collections.unmodifiableList(Arrays.asList(exact)));
    }
}
