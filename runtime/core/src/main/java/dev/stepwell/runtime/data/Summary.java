package dev.stepwell.runtime.data;

import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The part that all full reads have in common. */
public record Summary(
        Status status,
        Reason reason,
        long attempts,
        @Nullable Exception error) {
    /** That of one call that succeeded. */
    public static final Summary FIRST_TRY = new Summary(Status.SUCCEEDED, Reason.COMPLETED, 1, null);

    /** That of a step that its condition left out. */
    public static final Summary SKIPPED = new Summary(Status.SKIPPED, Reason.SKIPPED, 0, null);

    /** That of a step below the end of the run. */
    public static final Summary NOT_RUN = new Summary(Status.NOT_RUN, Reason.NOT_RUN, 0, null);

    /** Returns the summary of what did not succeed. Only a reason that stops the run may come without an error. */
    public static Summary failed(Reason reason, long attempts, @Nullable Exception error) {
        return new Summary(statusOf(reason), reason, attempts, error);
    }

    /** Returns the status of what did not succeed for this reason. */
    public static Status statusOf(Reason reason) {
        return reason == Reason.CANCELLED || reason == Reason.SUSPENDED ? Status.CANCELLED : Status.FAILED;
    }

    NoSuchElementException noValue() {
        return new NoSuchElementException("there is no value: " + reason.text(), error);
    }

    /** Returns a few words that hold no item or key value. */
    @Override
    public String toString() {
        return status + " after " + PolicyText.count(attempts, "attempt") + ": " + reason.text()
                + (error == null ? "" : " (" + Causes.describe(error) + ")");
    }
}
