package dev.stepwell.runtime.data;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.StepResult;
import java.util.Optional;

/** A full read that keeps its common part in a {@link Summary}. */
public interface Summarized extends StepResult {
    /** Returns the common part. */
    Summary summary();

    @Override
    default Status status() {
        return summary().status();
    }

    @Override
    default Reason reason() {
        return summary().reason();
    }

    @Override
    default long attempts() {
        return summary().attempts();
    }

    @Override
    default Optional<Exception> error() {
        return Optional.ofNullable(summary().error());
    }
}
