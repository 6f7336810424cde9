package dev.stepwell.runtime;

/** How a step, an item or a run ended. {@link Reason} says why. */
public enum Status {
    /** It has its value. */
    SUCCEEDED,
    /** It failed, or the deadline passed. */
    FAILED,
    /** Its {@code when} or {@code unless} left it out. */
    SKIPPED,
    /** It was cancelled or interrupted. */
    CANCELLED,
    /** The run ended above it. */
    NOT_RUN
}
