package dev.stepwell.runtime;

/** A failure that Stepwell itself found, such as too many items or a rejected value. Its message holds no value. */
public class StepException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Makes one without a stack trace, which would show only the engine. */
    public StepException(String message) {
        super(message, null, true, false);
    }
}
