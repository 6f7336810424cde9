package dev.stepwell.runtime.data;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an item ended, unless it simply succeeded at its first attempt. A step without a loop has one item, at index 0.
 *
 * @param attempts the calls made for it
 * @param succeeded whether it has a value, which it may have although the run is stopping
 * @param error its last exception, unless it succeeded without a fallback
 * @param earlier the first few exceptions before that
 */
public record Ending(
        int index,
        Reason reason,
        long attempts,
        boolean succeeded,
        @Nullable Exception error,
        List<Exception> earlier) {
    /** Returns the ending of an item for which no call was made. */
    public static Ending uncalled(int index, Reason reason, @Nullable Exception error) {
        return new Ending(index, reason, 0, false, error, List.of());
    }

    /** Returns what the item's result says about it. */
    public Summary summary() {
        return succeeded
                ? new Summary(Status.SUCCEEDED, reason.stopsRun() ? Reason.COMPLETED : reason, attempts, error)
                : Summary.failed(reason, attempts, error);
    }
}
