package dev.stepwell.jdbc;

import dev.stepwell.json.CodecException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The journal refused a run or had to stop it. This is never a step's failure: {@code tryRun} throws it too, nothing is
 * retried or undone because of it, and all that was recorded stays. The message holds no item or key value.
 */
public final class JournalException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What went wrong. */
    public enum Kind {
        /** The database could not be read or written. The run can be resumed. */
        UNAVAILABLE,
        /** The tables were made by a later version of Stepwell, and have not been touched. */
        NEWER_FORMAT,
        /** Another thread or process is running the run. */
        OWNED,
        /** Another process took the run over while this one was paused. */
        LEASE_LOST,
        /** The run was started with another input. */
        INPUT_DIFFERS,
        /** The steps or the types of the keys are not those that the run was started with. */
        CODE_DIFFERS,
        /** A key's type cannot be stored, or its value does not read back. */
        NOT_STORABLE,
        /** There is no such run, or it is in no state for what was asked. */
        WRONG_STATE
    }

    private final Kind kind;

    JournalException(Kind kind, String message) {
        this(kind, message, null);
    }

    JournalException(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    /** Returns what went wrong. */
    public Kind kind() {
        return kind;
    }

    static JournalException closed() {
        return new JournalException(Kind.UNAVAILABLE, "the journal is closed");
    }

    /** Returns what a run is told when the journal's own work has ended in this. */
    static JournalException unavailable(Throwable e) {
        return e instanceof JournalException known
                ? known
                : new JournalException(
                        Kind.UNAVAILABLE, "the journal failed: " + e.getClass().getName(), e);
    }

    /** Does the work, and gives any refusal its subject and the current thread's stack. */
    static <T extends @Nullable Object> T about(Object subject, Supplier<T> work) {
        try {
            return work.get();
        } catch (JournalException e) {
            JournalException told = new JournalException(e.kind, subject + ": " + e.getMessage(), e.getCause());
            Arrays.stream(e.getSuppressed()).forEach(told::addSuppressed);
            throw told;
        } catch (CodecException e) {
            throw new JournalException(Kind.NOT_STORABLE, subject + ": " + e.getMessage(), e.getCause());
        }
    }

    static void about(Object subject, Runnable work) {
        var unused = about(subject, () -> {
            work.run();
            return true;
        });
    }
}
