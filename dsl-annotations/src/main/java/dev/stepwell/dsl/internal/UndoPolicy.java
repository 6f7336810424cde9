package dev.stepwell.dsl.internal;

import dev.stepwell.dsl.Undo;

/**
 * The values of an {@link Undo}.
 *
 * @param helper the undo method, with its own retry and timeout
 * @param failedCallsToo whether it takes an {@code Optional}, and so also runs for a call that failed
 */
public record UndoPolicy(StepPolicy helper, boolean failedCallsToo) {}
