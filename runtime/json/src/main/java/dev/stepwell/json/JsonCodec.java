package dev.stepwell.json;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The default codec: JSON through Jackson. It stores records, beans, collections, maps, arrays, enums, {@code Optional},
 * {@code java.time}, {@code BigDecimal} and sealed types so that they come back equal, and honours Jackson's annotations.
 */
public final class JsonCodec implements ValueCodec {

    private final ObjectMapper mapper;
    private final Map<Type, Binding> bindings = new ConcurrentHashMap<>();

    private record Binding(ObjectWriter writer, ObjectReader reader) {}

    /** Apart, so that a refusal of the Jackson version is not thrown from a class's initializer. */
    private static final class Standard {
        static final JsonCodec CODEC = new JsonCodec(mapperBuilder().build());
    }

    private JsonCodec(ObjectMapper mapper) {
        this.mapper = mapper;
    }

    /**
     * Returns the codec that durable hosts use unless they are given another.
     *
     * @throws IllegalStateException if Jackson is older than 2.16
     */
    public static JsonCodec standard() {
        JacksonVersion.require();
        return Standard.CODEC;
    }

    /** Returns a codec on your own mapper, which is not changed. Build it with {@link #mapperBuilder} if you can. */
    public static JsonCodec of(ObjectMapper mapper) {
        return new JsonCodec(Objects.requireNonNull(mapper, "mapper"));
    }

    /** Starts a mapper with the settings of the standard codec, to which you can add modules and mix-ins. */
    public static JsonMapper.Builder mapperBuilder() {
        JacksonVersion.require();
        // Jackson's default limits would refuse to read what it has just written.
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Integer.MAX_VALUE)
                        .maxNameLength(Integer.MAX_VALUE)
                        .maxNumberLength(Integer.MAX_VALUE)
                        .build())
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .build();
        return JsonMapper.builder(factory)
                .addModules(new Jdk8Module(), new JavaTimeModule(), new ExactValues())
                .setDefaultTyping(new Subtypes())
                // An object's state is its fields. Getters may be derived, and setters may be missing.
                .visibility(PropertyAccessor.GETTER, Visibility.NONE)
                .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
                .visibility(PropertyAccessor.SETTER, Visibility.NONE)
                .visibility(PropertyAccessor.FIELD, Visibility.ANY)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
                .disable(SerializationFeature.WRITE_DURATIONS_AS_TIMESTAMPS)
                .disable(SerializationFeature.WRITE_DATES_WITH_CONTEXT_TIME_ZONE)
                .enable(SerializationFeature.WRITE_DATES_WITH_ZONE_ID)
                .disable(DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
                .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES);
    }

    @Override
    public String encode(Object value, Type type) throws IOException {
        Binding binding = binding(type);
        return binding.writer()
                .writeValueAsString(new Declared(value, binding.reader().getValueType()));
    }

    @Override
    public @Nullable Object decode(String text, Type type) throws IOException {
        return binding(type).reader().readValue(text);
    }

    @Override
    public Map<String, String> inspect(Type type) {
        return TypeInspector.inspect(mapper, mapper.constructType(type));
    }

    private Binding binding(Type type) {
        return bindings.computeIfAbsent(type, this::bind);
    }

    private Binding bind(Type type) {
        ObjectWriter writer = mapper.writerFor(Declared.class)
                .without(SerializationFeature.INDENT_OUTPUT, SerializationFeature.WRAP_ROOT_VALUE)
                // Only escapes carry a lone surrogate through a database.
                .with(JsonWriteFeature.ESCAPE_NON_ASCII);
        ObjectReader reader =
                mapper.readerFor(mapper.constructType(type)).without(DeserializationFeature.UNWRAP_ROOT_VALUE);
        return new Binding(writer, reader);
    }
}
