package dev.stepwell.json;

import org.jspecify.annotations.Nullable;

/**
 * A type cannot be stored, or a value does not come back as it was. The message names the key and holds no value; the
 * cause, which is the codec's own exception, may.
 */
public final class CodecException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** For hosts. */
    public CodecException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
