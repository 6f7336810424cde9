package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.RepeatResult;
import dev.stepwell.runtime.data.LoopData;
import dev.stepwell.runtime.data.OutcomeData;
import dev.stepwell.runtime.data.RepeatData;
import dev.stepwell.runtime.data.Summary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The full reads that a generated {@code Result} starts with. */
public final class NotRun {
    private static final Outcome<?> OUTCOME = OutcomeData.without(Summary.NOT_RUN);
    private static final RepeatResult<?> REPEAT = new RepeatData<>(Summary.NOT_RUN, List.of(), 0);
    private static final LoopResult<?, ?> LOOP =
            new LoopData<>(Summary.NOT_RUN, List.of(), List.of(), List.of(), List.of());

    private NotRun() {}

    /** Returns that of a step without a loop. */
    public static <T extends @Nullable Object> Outcome<T> outcome() {
        return Erased.cast(OUTCOME);
    }

    /** Returns that of a {@code @Loop}. */
    public static <I extends @Nullable Object, T extends @Nullable Object> LoopResult<I, T> loop() {
        return Erased.cast(LOOP);
    }

    /** Returns that of a {@code @While} or an {@code @Until}. */
    public static <T extends @Nullable Object> RepeatResult<T> repeat() {
        return Erased.cast(REPEAT);
    }
}
