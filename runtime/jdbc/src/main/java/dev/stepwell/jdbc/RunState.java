package dev.stepwell.jdbc;

/** Where a run in the journal stands. */
public enum RunState {
    /** It is running, or it was stopped and can be resumed. */
    UNFINISHED,
    /** It has its output. */
    SUCCEEDED,
    /** A step failed or the deadline passed, and its undos have run. */
    FAILED,
    /** It was cancelled, and its undos have run. */
    CANCELLED
}
