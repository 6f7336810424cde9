package dev.stepwell.processor.model;

/** What a helper does for its step. */
public enum Role {
    /** {@code when} or {@code unless} of a step. */
    CONDITION,
    /** The condition that ends a loop. */
    TEST,
    RETRY_WHEN,
    REJECTS,
    RETRY_AFTER,
    RETRY_AFTER_VALUE,
    FALLBACK,
    UNDO,
    RETRY_UNDO_WHEN,
    RETRY_UNDO_AFTER
}
