package dev.stepwell.dsl.internal;

import dev.stepwell.dsl.Step;
import org.jspecify.annotations.Nullable;

/**
 * Whether and with whom a step runs: the values of its {@link Step}, with null for those that are not set.
 *
 * @param otherwise whether the step above has the opposite condition, so that just one of the two runs
 */
public record ControlPolicy(
        @Nullable String when,
        @Nullable String unless,
        boolean otherwise,
        boolean optional,
        boolean always,
        @Nullable String parallel) {

    /** Returns whether a condition may skip the step. */
    public boolean conditional() {
        return when != null || unless != null;
    }
}
