package dev.stepwell.runtime.data;

import dev.stepwell.runtime.Outcome;
import org.jspecify.annotations.Nullable;

/** The {@link Outcome} of a call that succeeded at once. Nearly every step ends so, and this is the least to allocate. */
public record FirstTry<T extends @Nullable Object>(T value) implements Outcome<T>, Summarized {
    @Override
    public Summary summary() {
        return Summary.FIRST_TRY;
    }

    @Override
    public String toString() {
        return summary().toString();
    }
}
