package dev.stepwell.runtime.data;

import dev.stepwell.runtime.CallPath;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to run a step's user code elsewhere. Times are readings of the host's clock, with
 * {@link Long#MAX_VALUE} for never.
 *
 * @param arguments the step's arguments; its keys, when it is being prepared
 * @param value the subject of a helper or an undo
 * @param error the subject of a fallback, or a child run's failure
 * @param deadline when the run's time is up
 * @param retryDeadline when the retry's {@code within} passes
 */
public record CallData(
        CallPath path,
        @Nullable Object arguments,
        @Nullable Object item,
        @Nullable Object previous,
        @Nullable Object value,
        @Nullable Exception error,
        long deadline,
        long retryDeadline) {}
