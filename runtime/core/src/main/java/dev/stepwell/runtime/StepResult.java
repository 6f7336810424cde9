package dev.stepwell.runtime;

import java.util.Optional;

/** What every full read says about its step. */
public interface StepResult {
    /** Returns how the step ended. */
    Status status();

    /** Returns why the step ended. */
    Reason reason();

    /** Returns the number of calls made, over all items. */
    long attempts();

    /** Returns the exception that failed the step, or that its fallback replaced. */
    Optional<Exception> error();

    /** Returns whether the status is {@link Status#SUCCEEDED}. */
    default boolean succeeded() {
        return status() == Status.SUCCEEDED;
    }
}
