package dev.stepwell.runtime.data;

import dev.stepwell.runtime.Reason;
import org.jspecify.annotations.Nullable;

/**
 * What came of running user code, when there is more to say than a value. The engine branches on this, never on the
 * exception.
 *
 * @param reason {@link Reason#CALL_FAILED} for a failure that may be retried; otherwise why the item ends
 * @param called whether the step's method was called
 * @param returned whether {@code value} came from a call that succeeded, and so is to be undone if the run fails
 * @param waitNanos the least wait before a retry
 * @param fallsBack whether the step's fallback accepts {@code error}
 */
public record Verdict(
        Reason reason,
        boolean called,
        boolean returned,
        @Nullable Object value,
        @Nullable Exception error,
        long waitNanos,
        boolean fallsBack) {
    /** Returns the verdict of an attempt that made no call. */
    public static Verdict refused(Reason reason) {
        return new Verdict(reason, false, false, null, null, 0, false);
    }

    /** Returns the verdict of a call that returned. */
    public static Verdict returned(Reason reason, @Nullable Object value) {
        return new Verdict(reason, true, true, value, null, 0, false);
    }

    /** Returns the verdict of a failure that neither a retry nor a fallback follows. */
    public static Verdict failed(Reason reason, boolean called, @Nullable Exception error) {
        return new Verdict(reason, called, false, null, error, 0, false);
    }

    /** Returns a host's answer as a verdict, also if it is a bare value. */
    public static Verdict of(@Nullable Object answer) {
        return answer instanceof Verdict verdict ? verdict : returned(Reason.COMPLETED, answer);
    }

    /** Returns this verdict as that of a run that is stopping. A value is kept, so that it can be undone. */
    public Verdict stoppedBy(Reason stop) {
        return new Verdict(stop, called, returned, value, error, 0, false);
    }

    /** Returns the verdict on a helper that did not finish as that of its call, whose value may have to be undone. */
    public Verdict afterReturnOf(@Nullable Object returnedValue) {
        return new Verdict(reason, true, true, returnedValue, error, 0, false);
    }

    /** Returns whether the value counts as the item's. */
    public boolean succeeded() {
        return returned && error == null;
    }
}
