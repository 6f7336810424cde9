package dev.stepwell.json.seam;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.stepwell.json.CodecException;
import dev.stepwell.json.JsonCodec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Joins JSON texts into arrays and objects and takes those apart again. A user's value stays text throughout, as a tree
 * would change its numbers. All that is written here is ASCII.
 */
public final class JsonText {
    private static final JsonFactory FACTORY = JsonCodec.mapperBuilder()
            .build()
            .getFactory()
            .rebuild()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();
    private static final ObjectMapper MAPPER = JsonMapper.builder(FACTORY)
            .addModule(new RecordedExceptions())
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .build();

    private JsonText() {}

    /**
     * Returns the JSON of plain data that holds no user's value: a string, a number, or a record such as {@code Ending},
     * {@code Failure} or {@code CallPath}. Exceptions in it come back as {@code RecordedException}s.
     */
    public static String write(@Nullable Object data) {
        try {
            return MAPPER.writeValueAsString(data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads what {@link #write} wrote. */
    public static <T> T read(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    /** Reads an array of what {@link #write} wrote. */
    public static <T> List<T> readAll(String array, Class<T> type) {
        return elements(array, json -> read(json, type));
    }

    /** Returns the array of these elements, each turned into JSON. */
    public static <E extends @Nullable Object> String array(Iterable<? extends E> elements, Function<E, String> json) {
        StringJoiner array = new StringJoiner(",", "[", "]");
        elements.forEach(element -> array.add(json.apply(element)));
        return array.toString();
    }

    /** Returns the JSON of each element of an array. */
    public static List<String> elements(String array) {
        return elements(array, json -> json);
    }

    /** Returns the elements of an array, each made from its JSON, in a list that cannot be changed. */
    public static <E extends @Nullable Object> List<E> elements(String array, Function<String, E> fromJson) {
        List<E> elements = new ArrayList<>();
        split(array, JsonToken.START_ARRAY, (name, json) -> elements.add(fromJson.apply(json)));
        return Collections.unmodifiableList(elements);
    }

    /** Starts an object. */
    public static Members object() {
        return new Members();
    }

    /** Takes an object apart. */
    public static Members members(String object) {
        Members members = new Members();
        split(object, JsonToken.START_OBJECT, members::put);
        return members;
    }

    private static void split(String json, JsonToken opening, BiConsumer<String, String> parts) {
        try (JsonParser parser = FACTORY.createParser(json.toCharArray())) {
            if (parser.nextToken() != opening) {
                throw damaged(null);
            }
            while (!parser.nextValue().isStructEnd()) {
                String name = parser.currentName();
                int start = (int) parser.currentTokenLocation().getCharOffset();
                parser.skipChildren().finishToken();
                parts.accept(name, json.substring(start, (int)
                        parser.currentLocation().getCharOffset()));
            }
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    private static CodecException damaged(@Nullable IOException cause) {
        return new CodecException("a stored record is damaged", cause);
    }

    /** The members of a JSON object, each as JSON text. One that is null is left out. */
    public static final class Members {
        private final Map<String, String> members = new LinkedHashMap<>();

        private Members() {}

        /** Sets a member to this JSON. */
        public Members put(String name, String json) {
            if (!json.equals("null")) {
                members.put(name, json);
            }
            return this;
        }

        /** Returns whether the member is there. */
        public boolean has(String name) {
            return members.containsKey(name);
        }

        /** Returns a member's JSON, which is {@code "null"} if it is not there. */
        public String get(String name) {
            return members.getOrDefault(name, "null");
        }

        /** Returns the object's JSON. */
        @Override
        public String toString() {
            StringJoiner object = new StringJoiner(",", "{", "}");
            members.forEach((name, json) -> object.add(write(name) + ":" + json));
            return object.toString();
        }
    }
}
