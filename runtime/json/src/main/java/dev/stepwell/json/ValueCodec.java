package dev.stepwell.json;

import java.io.IOException;
import java.lang.reflect.Type;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns values into text and back. A durable host reads each value back as soon as it has encoded it, and stops the run
 * unless the two are the same. An implementation is thread-safe, and never lets the text choose a class to load.
 */
public interface ValueCodec {
    /** Returns the text of a value whose declared type is {@code type}. It is not asked about a key that is null. */
    String encode(Object value, Type type) throws IOException;

    /** Returns the value that {@link #encode} turned into this text. */
    @Nullable
    Object decode(String text, Type type) throws IOException;

    /**
     * Looks at a declared type before a run's first call. By default every type is accepted.
     *
     * @return for each class inside the type whose fields are stored, its name and a description of those fields. A run
     *     is not resumed once a description has changed.
     * @throws IllegalArgumentException saying why, if values of this type cannot be stored
     */
    default Map<String, String> inspect(Type type) {
        return Map.of();
    }
}
