package dev.stepwell.runtime;

/** An attempt was refused without a call, because the step's circuit breaker is open. */
public final class CircuitOpenException extends StepException {
    private static final long serialVersionUID = 1;

    /** Makes one for the method {@code step}. */
    public CircuitOpenException(String step) {
        super("the circuit breaker of '" + step + "' is open");
    }
}
