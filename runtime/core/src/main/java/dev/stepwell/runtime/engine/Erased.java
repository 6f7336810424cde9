package dev.stepwell.runtime.engine;

import org.jspecify.annotations.Nullable;

/** The engine carries users' values as {@code Object}. The processor has checked their types. */
final class Erased {
    private Erased() {}

    @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"})
    static <T extends @Nullable Object> T cast(@Nullable Object value) {
        return (T) value;
    }
}
