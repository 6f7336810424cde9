package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.data.FirstTry;
import dev.stepwell.runtime.data.OutcomeData;
import dev.stepwell.runtime.data.Summary;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What plain values cannot say about their steps. Most keys are held as their values alone, so that a step allocates
 * nothing: a value stands for a first call that succeeded, and a null for a step that was not run. Any other outcome is
 * kept here. A run that has none has a null in place of this.
 */
final class Outcomes {
    private final Map<String, Outcome<?>> byKey = new HashMap<>(4);

    private Outcomes() {}

    /** Adds an outcome, unless its value stands for it. */
    static @Nullable Outcomes with(@Nullable Outcomes known, String key, OutcomeData<?> outcome) {
        if (outcome.result() != null && outcome.summary().equals(Summary.FIRST_TRY)) {
            return known;
        }
        Outcomes all = known == null ? new Outcomes() : known;
        all.byKey.put(key, outcome);
        return all;
    }

    /** Returns the full read of a key that has this plain value. */
    static <T extends @Nullable Object> Outcome<T> read(@Nullable Outcomes known, String key, T value) {
        Outcome<?> outcome = known == null ? null : known.byKey.get(key);
        if (outcome != null) {
            return Erased.cast(outcome);
        }
        return value == null ? NotRun.outcome() : new FirstTry<T>(value);
    }
}
