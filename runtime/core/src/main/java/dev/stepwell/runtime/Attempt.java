package dev.stepwell.runtime;

import java.time.Duration;

/** The call that is being made. A step or a helper receives it by declaring a parameter of this type. */
public interface Attempt {
    /** Returns the number of this attempt for its item, from 1. */
    int number();

    /**
     * Returns the time until the timeout, the retry's {@code within} or the deadline passes, whichever is first. It is
     * from one to {@link Integer#MAX_VALUE} milliseconds, so that any client accepts it as a timeout.
     */
    Duration remaining();

    /**
     * Returns a UUID made from the workflow, the run id, and the step and index at every level. It is the same for all
     * attempts and after a resume, and differs from item to item and for an undo.
     */
    String idempotencyKey();
}
