package dev.stepwell.temporal;

import dev.stepwell.json.CodecException;
import dev.stepwell.runtime.RecordedException;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.data.Causes;
import dev.stepwell.runtime.data.Failure;
import io.temporal.failure.ApplicationFailure;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The failures that Temporal sees, and the types by which they are told apart. */
final class Failures {
    /** A step failed the run. The details hold the result. */
    static final String RUN_FAILED = "FlowException";

    /** A worker could not begin the run, and no call was made. */
    static final String REFUSED = "RunRefused";

    /** An {@link Error} or a fault ended the run, with no result and no undo. */
    static final String BROKEN = "RunBroken";

    /** The worker that got a call has other steps than the run, and did not make it. */
    static final String FLOW_CHANGED = "FlowChanged";

    /** The worker gave up a call that it had begun. */
    static final String CALL_LOST = "CallLost";

    /** The worker that got a call could not decode it, and did not make it. */
    static final String CONVERTER_FAILED = "ConverterFailed";

    static final System.Logger LOG = System.getLogger("dev.stepwell");

    private static final int LONGEST_MESSAGE = 2000;

    private Failures() {}

    static ApplicationFailure of(String type, String message) {
        return of(type, message, null);
    }

    static ApplicationFailure of(String type, String message, @Nullable Throwable cause, Object... details) {
        ApplicationFailure failure = ApplicationFailure.newNonRetryableFailureWithCause(
                shorten(message, LONGEST_MESSAGE), type, cause, details);
        failure.setStackTrace(new StackTraceElement[0]);
        return failure;
    }

    /** Returns whether an activity or a child workflow ended with a failure of this type. */
    static boolean isOf(RuntimeException failure, String type) {
        return failure.getCause() instanceof ApplicationFailure cause
                && cause.getType().equals(type);
    }

    /** Passes on what broke an activity or a child workflow, as that breaks the run too. */
    static void throwIfBroken(RuntimeException failure) {
        if (failure.getCause() instanceof ApplicationFailure broken
                && broken.getType().equals(BROKEN)) {
            throw of(BROKEN, broken.getOriginalMessage());
        }
    }

    /** Returns the error of a step whose value cannot be sent. Unlike the cause, its message holds no value. */
    static Exception limit(CodecException problem) {
        RecordedException cause = problem.getCause() == null ? null : shortened(problem.getCause());
        return new RecordedException(Causes.typeNames(new StepException("")), problem.getMessage(), cause);
    }

    /** Returns the record of an exception, with messages cut to a length that thousands of them can have. */
    static RecordedException shortened(Throwable error) {
        List<Throwable> chain = Causes.chain(error);
        RecordedException recorded = null;
        for (int i = chain.size() - 1; i >= 0; i--) {
            String message = chain.get(i).getMessage();
            recorded = new RecordedException(
                    Causes.typeNames(chain.get(i)),
                    message == null ? null : shorten(message, LONGEST_MESSAGE),
                    recorded);
        }
        return Objects.requireNonNull(recorded);
    }

    /** Returns a failure with only the first of its undo failures, and one short exception for each. */
    static Failure brief(Failure failure, int undoFailures) {
        Exception error = new RecordedException(
                Causes.typeNames(failure.error()), shorten(Causes.describe(failure.error()), 200), null);
        List<Failure> undos = failure.undoFailures().stream()
                .limit(undoFailures)
                .map(undo -> brief(undo, 0))
                .toList();
        return new Failure(
                failure.workflow(),
                failure.step(),
                failure.index(),
                failure.attempts(),
                failure.reason(),
                failure.explanation(),
                error,
                List.of(),
                undos);
    }

    /** Cuts text without splitting a character, half of which would not come back from the server. */
    static String shorten(String text, int characters) {
        return text.codePointCount(0, text.length()) <= characters
                ? text
                : text.substring(0, text.offsetByCodePoints(0, characters - 3)) + "...";
    }
}
