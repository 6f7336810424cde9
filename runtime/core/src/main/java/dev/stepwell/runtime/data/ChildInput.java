package dev.stepwell.runtime.data;

import org.jspecify.annotations.Nullable;

/**
 * What the method of a subflow step returned.
 *
 * @param input the child's input, or null if it has none
 * @param nanosLeft what is left of the step's timeout, if it has one
 */
public record ChildInput(@Nullable Object input, long nanosLeft) {}
