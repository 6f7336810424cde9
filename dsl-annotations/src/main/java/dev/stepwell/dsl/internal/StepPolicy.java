package dev.stepwell.dsl.internal;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the annotations say about one step or undo; null stands for an annotation that is absent.
 *
 * @param workflow the simple name of the annotated class
 * @param name the method's name
 * @param key the key that the step defines
 * @param reads the keys that the step and its helpers read
 * @param followsPaths whether {@code from} or a parameter reads a path, which runs the user's getters
 * @param takesAttempt whether the method or a helper has an {@code Attempt} parameter
 */
public record StepPolicy(
        String workflow,
        String name,
        String key,
        List<String> reads,
        boolean followsPaths,
        boolean takesAttempt,
        ControlPolicy control,
        @Nullable LoopPolicy loop,
        @Nullable FallbackPolicy fallback,
        @Nullable RetryPolicy retry,
        @Nullable BreakerPolicy breaker,
        @Nullable LimitPolicy limit,
        @Nullable Duration timeout,
        @Nullable UndoPolicy undo) {

    /** Starts the policy of the method {@code name}. */
    public static PolicyBuilder of(String workflow, String name) {
        return new PolicyBuilder(workflow, name);
    }

    /** Returns whether a helper is asked about each value: the retry's {@code whenResult}, or the loop's condition. */
    public boolean testsValues() {
        return (retry != null && retry.whenResult() != null) || (loop != null && loop.condition() != null);
    }
}
