package dev.stepwell.runtime;

import dev.stepwell.runtime.data.Causes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stands for an exception that a durable host has stored or sent. It keeps the names of the original's classes, so
 * {@code on} and {@code abortOn} still match it, and no class is ever loaded from stored text.
 */
public final class RecordedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String[] types;

    /** Makes one from the binary names of a class and then its superclasses. */
    public RecordedException(List<String> types, @Nullable String message, @Nullable RecordedException cause) {
        super(message, cause, true, false);
        if (types.isEmpty()) {
            throw new IllegalArgumentException("a recorded exception needs a type name");
        }
        this.types = types.toArray(String[]::new);
    }

    /** Returns the record of an exception and its causes. */
    public static RecordedException of(Throwable error) {
        List<Throwable> chain = Causes.chain(error);
        RecordedException cause = null;
        for (int i = chain.size() - 1; i > 0; i--) {
            cause = new RecordedException(
                    Causes.typeNames(chain.get(i)), chain.get(i).getMessage(), cause);
        }
        return new RecordedException(Causes.typeNames(error), error.getMessage(), cause);
    }

    /** Returns the binary name of the original's class. */
    public String type() {
        return types[0];
    }

    /** Returns the binary names of the original's class and then its superclasses. */
    public List<String> types() {
        return List.of(types);
    }

    @Override
    @SuppressWarnings("OverrideThrowableToString") // The message must stay the original's.
    public String toString() {
        return "recorded " + type() + (getMessage() == null ? "" : ": " + getMessage());
    }
}
