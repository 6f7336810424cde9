package dev.stepwell.runtime.engine;

/** Tells apart the questions that the engine asks a {@link Host} at one path. */
public enum Moment {
    /** The time from which a workflow's deadline counts. */
    RUN_START,
    /** The claim on an item, and the time from which {@code within} counts. */
    ITEM_START,
    /** The time from which a child run's timeout counts. */
    CHILD_START,
    /** The claim, the time, the number within the budget and the wait that follow a failed attempt. */
    BACKOFF,
    /** The claim after that wait. */
    RETRY,
    /** The time and the wait before a poll. */
    PAUSE,
    /** The number of an undoable call. */
    ITEM_END
}
