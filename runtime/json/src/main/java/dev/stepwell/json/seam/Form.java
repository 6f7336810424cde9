package dev.stepwell.json.seam;

import dev.stepwell.json.CodecException;
import dev.stepwell.json.ValueCodec;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the values of one declared type are written as JSON. A form is immutable, and worth keeping. */
public interface Form {
    /**
     * Returns the form of a type. Full reads and a node's records of keys are taken apart, so that the codec sees only
     * the user's own types.
     *
     * @param name what messages call the value, such as {@code key 'job' of TicketTriage}
     * @throws CodecException if values of the type cannot be stored
     */
    static Form of(ValueCodec codec, Type type, String name) {
        Form form = FullReadForm.of(codec, type, name);
        if (form == null) {
            form = KeysForm.of(codec, type, name);
        }
        return form == null ? new ValueForm(codec, type, name) : form;
    }

    /**
     * Returns the JSON of a value, once that is known to read back.
     *
     * @throws CodecException if the value cannot be written, or does not come back the same
     */
    String write(@Nullable Object value);

    /**
     * Returns the value that {@link #write} wrote.
     *
     * @throws CodecException if the text does not fit the type
     */
    @Nullable
    Object read(String json);

    /** Returns the stored fields of the classes within the type, as {@link ValueCodec#inspect} describes them. */
    Map<String, String> layouts();

    /** Returns whether two texts stand for the same value, whatever the order within its sets and maps. */
    default boolean same(String json, String other) {
        return json.equals(other) || Sameness.IDENTICAL_FIELDS.test(read(json), read(other));
    }

    /** Returns a JSON array of values. */
    default String writeAll(List<?> values) {
        return JsonText.array(values, this::write);
    }

    /** Returns the values that {@link #writeAll} wrote. */
    default List<@Nullable Object> readAll(String json) {
        return JsonText.elements(json, this::read);
    }
}
