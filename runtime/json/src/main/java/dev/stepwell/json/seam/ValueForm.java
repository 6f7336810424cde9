package dev.stepwell.json.seam;

import dev.stepwell.json.CodecException;
import dev.stepwell.json.JsonCodec;
import dev.stepwell.json.ValueCodec;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The form of a user's own type: the codec's text, quoted unless that is known to be JSON. */
final class ValueForm implements Form {
    /** The types that the standard codec cannot get wrong. */
    private static final Set<Type> EXACT = Set.of(String.class, Integer.class, Long.class, Boolean.class);

    private final ValueCodec codec;
    private final Type type;
    private final String name;
    private final Map<String, String> layouts;
    private final boolean exact;

    ValueForm(ValueCodec codec, Type type, String name) {
        this.codec = codec;
        this.type = type;
        this.name = name;
        this.exact = EXACT.contains(type) && codec instanceof JsonCodec && codec.equals(JsonCodec.standard());
        try {
            layouts = type == Void.class ? Map.of() : codec.inspect(type);
        } catch (IllegalArgumentException e) {
            throw new CodecException(name + " cannot be stored, because of " + e.getMessage(), e);
        }
    }

    @Override
    public String write(@Nullable Object value) {
        if (value == null) {
            return "null";
        }
        String json;
        try {
            String text = codec.encode(value, type);
            json = codec instanceof JsonCodec ? text : JsonText.write(text);
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw failure("cannot be written as " + type.getTypeName(), e);
        }
        if (!exact) {
            checkReadsBack(value, json);
        }
        return json;
    }

    private void checkReadsBack(Object value, String json) {
        boolean same;
        try {
            same = Sameness.EQUAL.test(value, decode(json));
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw failure("is written, but cannot be read back as " + type.getTypeName(), e);
        }
        if (!same) {
            throw failure(
                    "does not read back the same: it is a " + value.getClass().getTypeName() + ", declared "
                            + type.getTypeName() + ". Look for a subclass, a comparator or a field that is left out",
                    null);
        }
    }

    @Override
    public @Nullable Object read(String json) {
        try {
            return decode(json);
        } catch (IOException | RuntimeException e) {
            throw failure("was stored in a form that cannot be read as " + type.getTypeName(), e);
        }
    }

    @Override
    public Map<String, String> layouts() {
        return layouts;
    }

    private @Nullable Object decode(String json) throws IOException {
        if (json.equals("null")) {
            return null;
        }
        return codec.decode(codec instanceof JsonCodec ? json : JsonText.read(json, String.class), type);
    }

    private CodecException failure(String what, @Nullable Throwable cause) {
        return new CodecException("the value of " + name + " " + what, cause);
    }
}
