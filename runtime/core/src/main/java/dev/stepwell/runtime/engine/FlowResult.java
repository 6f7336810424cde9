package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.RunInfo;
import dev.stepwell.runtime.data.Failure;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What every generated {@code Result} says about its run. */
public abstract class FlowResult {
    @Nullable
    RunInfo run;

    @Nullable
    Failure failure;

    @Nullable
    Outcomes outcomes;

    private @Nullable FlowException exception;

    /** For generated code. */
    protected FlowResult() {}

    /** Returns the full read of a key that is held as a plain value. */
    protected final <T extends @Nullable Object> Outcome<T> outcome(String key, T value) {
        return Outcomes.read(outcomes, key, value);
    }

    /** Returns whether the run neither failed nor was cancelled. */
    public final boolean succeeded() {
        return failure == null;
    }

    /** Returns what {@code run} would have thrown. */
    public final synchronized Optional<FlowException> failure() {
        if (exception == null && failure != null) {
            exception = new FlowException(failure, runId(), this);
        }
        return Optional.ofNullable(exception);
    }

    /** Returns the id of the run. */
    public final synchronized String runId() {
        if (run instanceof Run ours) {
            run = ours.identified();
        }
        return Objects.requireNonNull(run).id();
    }

    /** Returns how the run ended, in words that hold no item or key value. */
    @Override
    public final String toString() {
        return failure == null ? Objects.requireNonNull(run).workflow() + " succeeded" : failure.toString();
    }
}
