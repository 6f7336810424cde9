package dev.stepwell.json.seam;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.jsontype.impl.LaissezFaireSubTypeValidator;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.NullSerializer;
import dev.stepwell.json.CodecException;
import dev.stepwell.json.JsonCodec;
import dev.stepwell.json.ValueCodec;
import java.io.IOException;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormTest {
    sealed interface Shape {}

    record Circle(double radius) implements Shape {}

    record Group(List<Shape> shapes, Optional<Shape> first) implements Shape {}

    record Nothing() implements Shape {}

    enum Special implements Shape {
        POINT,
        LINE {}
    }

    sealed interface Answer<T> {
        record Ok<T>(T value) implements Answer<T> {}

        record Bad<T>(String why) implements Answer<T> {}
    }

    record Derived(String id, List<String> parts) {
        public boolean isEmpty() {
            return parts.isEmpty();
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Blob(byte[] bytes) {}

    static class Bean {
        long count;
        transient Object cache = new Object();
        List<Bean> children = new ArrayList<>();
    }

    static class SubBean extends Bean {}

    static final class Entity {
        int id;
        String name;

        @Override
        public boolean equals(Object other) {
            return other instanceof Entity entity && entity.id == id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    static final class Created {
        final int size;

        @JsonCreator
        Created(@JsonProperty("size") int size) {
            this.size = size;
        }
    }

    static final class NoWayIn {
        final int size;

        NoWayIn(int size, int unused) {
            this.size = size;
        }
    }

    static final class Document {
        final String text;

        Document(String text) {
            this.text = text;
        }
    }

    record Sku(@JsonValue String code) {}

    record Forgetful(String kept, @JsonIgnore String lost) {}

    record Holder(Map<String, Object> extras) {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS)
    interface ByClass {}

    record ByClassInside(
            @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS) List<Runnable> tasks) {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME)
    @JsonSubTypes(@JsonSubTypes.Type(value = Named.class, name = "named"))
    interface ByName {}

    record Named(int number) implements ByName {}

    private static <T> Form form(TypeReference<T> type) {
        return form(type.getType());
    }

    private static Form form(Type type) {
        return Form.of(JsonCodec.standard(), type, "key 'k'");
    }

    private static <T> void comesBack(T value, TypeReference<T> type) {
        Form form = form(type);
        String json = form.write(value);
        assertThat(form.read(json)).isEqualTo(value);
        assertThat(json).matches("\\p{ASCII}*");
    }

    private static void comesBack(Object value) {
        Form form = form(value.getClass());
        assertThat(form.read(form.write(value))).isEqualTo(value);
    }

    private static String refusal(TypeReference<?> type) {
        String message = assertThrows(CodecException.class, () -> form(type)).getMessage();
        assertThat(message).startsWith("key 'k' cannot be stored");
        return message;
    }

    @Test
    void numbersKeepTheirTypeAndScale() {
        comesBack(List.of(1L, Long.MIN_VALUE), new TypeReference<>() {});
        comesBack(List.of(-0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE), new TypeReference<>() {});
        comesBack(List.of(new BigDecimal("1.10"), new BigDecimal("1E+3")), new TypeReference<>() {});
        comesBack(BigInteger.TEN.pow(2_000));
        comesBack(0.1f);
        comesBack((byte) -128);
        comesBack('\0');
    }

    @Test
    void timesKeepTheirZoneAndNanoseconds() {
        ZonedDateTime repeatedHour = ZonedDateTime.of(2026, 10, 25, 2, 30, 0, 1, ZoneId.of("Europe/Berlin"));
        comesBack(repeatedHour.withEarlierOffsetAtOverlap());
        comesBack(repeatedHour.withLaterOffsetAtOverlap());
        comesBack(repeatedHour.withZoneSameInstant(ZoneId.of("UTC")));
        comesBack(repeatedHour.withZoneSameInstant(ZoneOffset.UTC));
        comesBack(OffsetDateTime.parse("2026-01-01T00:00+05:45"));
        comesBack(Instant.ofEpochSecond(-1, 999_999_999));
        comesBack(Duration.ofSeconds(-1, 1));
        comesBack(LocalDateTime.of(2026, 1, 1, 0, 0));
        comesBack(Period.of(1, -2, 3));
        comesBack(YearMonth.of(2026, 2));
        comesBack(ZoneId.of("Asia/Tokyo"), new TypeReference<>() {});
    }

    @Test
    void sealedTypesComeBackAtAnyDepth() {
        Shape group = new Group(List.of(new Circle(1), new Nothing(), Special.LINE), Optional.of(Special.POINT));
        comesBack(group, new TypeReference<>() {});
        comesBack(new Circle(2));
        comesBack(new Answer.Ok<>(group), new TypeReference<Answer<Shape>>() {});
        comesBack(List.of(new Answer.Ok<>(1L), new Answer.Bad<>("no")), new TypeReference<List<Answer<Long>>>() {});
        comesBack(new Named(1), new TypeReference<ByName>() {});
        assertThat(form(Shape.class).write(new Circle(1))).isEqualTo("{\"Circle\":{\"radius\":1.0}}");
    }

    @Test
    void mapsTakeAnyKey() {
        comesBack(Map.of(new Circle(1), 1L, Special.LINE, 2L), new TypeReference<Map<Shape, Long>>() {});
        comesBack(new TreeMap<>(Map.of(LocalDate.EPOCH, Map.of(1, "\u00e9"))), new TypeReference<>() {});
        comesBack(Map.of(List.of("\u00e9\ud800"), Optional.of(1L)), new TypeReference<>() {});
        comesBack(new EnumMap<>(Map.of(Special.LINE, EnumSet.noneOf(Special.class))), new TypeReference<>() {});
        comesBack(Map.entry(new Circle(1), new Nothing()), new TypeReference<Map.Entry<Shape, Shape>>() {});
        Map.Entry<String, Shape> node = new HashMap<String, Shape>(Map.of("a", new Nothing()))
                .entrySet()
                .iterator()
                .next();
        comesBack(node, new TypeReference<>() {});
    }

    @Test
    @SuppressWarnings("NullOptional")
    void anEmptyOptionalIsNotNull() {
        comesBack(
                Arrays.asList(null, Optional.empty(), Optional.of(Optional.empty()), Optional.of(Optional.of(1L))),
                new TypeReference<List<Optional<Optional<Long>>>>() {});
        comesBack(new Group(null, null));
        comesBack(OptionalInt.of(3));
        comesBack(null, new TypeReference<Optional<String>>() {});
    }

    @Test
    void aCollectionStaysASetOrAList() {
        comesBack(Set.of(1L, 2L), new TypeReference<Collection<Long>>() {});
        comesBack(List.of(1L, 1L), new TypeReference<Collection<Long>>() {});
        comesBack(List.of(new Circle(1)), new TypeReference<Iterable<Shape>>() {});
        Form queue = form(new TypeReference<Collection<Long>>() {});
        assertThat(queue.read(queue.write(new ArrayDeque<>(List.of(2L, 1L))))).isEqualTo(List.of(2L, 1L));
        Form set = form(new TypeReference<Set<String>>() {});
        assertThat((Set<?>) set.read("[\"z\",\"a\",\"m\"]"))
                .containsExactly("z", "a", "m")
                .inOrder();
    }

    @Test
    void anyTextComesBack() {
        SplittableRandom random = new SplittableRandom(5);
        Form form = form(String.class);
        List<String> texts = new ArrayList<>(List.of("", "null", "\0", "\udc00\ud800", "\"],[{"));
        for (int i = 0; i < 300; i++) {
            texts.add(random.ints(random.nextInt(20), 0, i % 2 == 0 ? 128 : 0x10000)
                    .collect(StringBuilder::new, (text, c) -> text.append((char) c), StringBuilder::append)
                    .toString());
        }
        assertThat(form.readAll(form.writeAll(texts))).isEqualTo(texts);
        String long21Million = "x".repeat(21_000_000);
        assertThat(form.readAll(form.writeAll(List.of(long21Million))).equals(List.of(long21Million)))
                .isTrue();
    }

    @Test
    void commonClassesComeBack() throws IOException {
        comesBack(new Derived("a", List.of()));
        comesBack(URI.create("urn:a:b"));
        comesBack(new UUID(1, 2));
        comesBack(new Sku("a"));
        comesBack(Path.of("a/b:c"), new TypeReference<>() {});
        comesBack(new java.io.File("a"));
        comesBack(new ObjectMapper().readTree("{\"a\":[1,2.5,null]}"), new TypeReference<JsonNode>() {});
        Form created = form(Created.class);
        assertThat(((Created) created.read(created.write(new Created(4)))).size).isEqualTo(4);
    }

    @Test
    void valuesWithoutEqualsAreComparedByContent() {
        Form blobs = form(new TypeReference<HashSet<Blob>>() {});
        Set<Blob> many = new HashSet<>();
        IntStream.range(0, 50).forEach(i -> many.add(new Blob(new byte[] {(byte) i})));
        assertThat((Set<?>) blobs.read(blobs.write(many))).hasSize(50);

        Bean bean = new Bean();
        bean.children.add(new Bean());
        bean.children.get(0).count = 7;
        Form beans = form(Bean.class);
        assertThat(((Bean) beans.read(beans.write(bean))).children.get(0).count).isEqualTo(7);
    }

    @Test
    void typesThatCannotComeBackAreRefusedWithThePlace() {
        assertThat(refusal(new TypeReference<List<Holder>>() {})).contains("java.lang.Object (in Holder.extras)");
        assertThat(refusal(new TypeReference<Runnable>() {})).contains("abstract and not sealed");
        assertThat(refusal(new TypeReference<Stream<String>>() {})).contains("Stream");
        assertThat(refusal(new TypeReference<Optional<NoWayIn>>() {})).contains("make it a record");
        assertThat(refusal(new TypeReference<Document>() {})).contains("make it a record");
        assertThat(refusal(new TypeReference<Answer<Number>>() {})).contains("java.lang.Number (in Ok.value)");
        assertThat(refusal(new TypeReference<Map<Object, String>>() {})).contains("java.lang.Object");
        assertThat(refusal(new TypeReference<List<?>>() {})).contains("java.lang.Object");
        assertThat(refusal(new TypeReference<IOException>() {})).contains("an exception");
        refusal(new TypeReference<Thread>() {});
        refusal(new TypeReference<java.io.InputStream>() {});
    }

    @Test
    void storedTextNeverChoosesAClass() {
        assertThat(refusal(new TypeReference<Class<?>>() {})).contains("choose a class");
        assertThat(refusal(new TypeReference<List<ByClass>>() {})).contains("choose a class");
        assertThat(refusal(new TypeReference<ByClassInside>() {})).contains("choose a class");
        assertThrows(
                CodecException.class,
                () -> form(Shape.class).read("{\"" + Named.class.getName() + "\":{\"number\":1}}"));

        ObjectMapper lax = new ObjectMapper()
                .activateDefaultTyping(LaissezFaireSubTypeValidator.instance, ObjectMapper.DefaultTyping.NON_FINAL);
        assertThat(assertThrows(CodecException.class, () -> Form.of(JsonCodec.of(lax), Bean.class, "k")))
                .hasMessageThat()
                .contains("choose a class");
    }

    @Test
    void aValueThatWouldChangeIsRefusedWhenWritten() {
        assertThat(assertThrows(
                        CodecException.class, () -> form(Forgetful.class).write(new Forgetful("a", "secret"))))
                .hasMessageThat()
                .matches("the value of key 'k' does not read back the same(?!.*secret).*");
        assertThrows(CodecException.class, () -> form(Bean.class).write(new SubBean()));
        SortedSet<String> reversed = new TreeSet<>(Comparator.reverseOrder());
        assertThrows(
                CodecException.class,
                () -> form(new TypeReference<SortedSet<String>>() {}).write(reversed));
        Bean cycle = new Bean();
        cycle.children.add(cycle);
        assertThrows(CodecException.class, () -> form(Bean.class).write(cycle));
    }

    @Test
    void onlyTheOrderOfSetsAndMapsIsNoDifference() {
        Form nested = form(new TypeReference<Map<String, Set<Blob>>>() {});
        String first = "{\"a\":[{\"bytes\":\"AQ==\"},{\"bytes\":\"Ag==\"}],\"b\":[]}";
        assertThat(nested.same(first, "{\"b\":[],\"a\":[{\"bytes\":\"Ag==\"},{\"bytes\":\"AQ==\"}]}"))
                .isTrue();
        assertThat(nested.same(first, "{\"b\":[],\"a\":[{\"bytes\":\"Ag==\"},{\"bytes\":\"Ag==\"}]}"))
                .isFalse();
        assertThat(form(new TypeReference<List<Long>>() {}).same("[1,2]", "[2,1]"))
                .isFalse();
        assertThat(form(BigDecimal.class).same("1.1", "1.10")).isFalse();
        assertThat(form(Entity.class).same("{\"id\":1,\"name\":\"a\"}", "{\"id\":1,\"name\":\"b\"}"))
                .isFalse();
    }

    @Test
    void wholeNumbersAndBooleansComeBack() {
        Stream.of(0, Integer.MIN_VALUE, Integer.MAX_VALUE, 1L, Long.MIN_VALUE, Long.MAX_VALUE, true, false)
                .forEach(FormTest::comesBack);
    }

    @Test
    void evenTextIsReadBackThroughAUsersMapper() {
        ObjectMapper masking = new ObjectMapper()
                .registerModule(new SimpleModule().addSerializer(String.class, NullSerializer.instance));
        Form form = Form.of(JsonCodec.of(masking), String.class, "k");

        assertThat(assertThrows(CodecException.class, () -> form.write("a")))
                .hasMessageThat()
                .contains("does not read back the same");
    }

    @Test
    void aUsersMapperIsUsedAsItIs() {
        ValueCodec plain = JsonCodec.of(new ObjectMapper());
        assertThat(Form.of(plain, Circle.class, "k").write(new Circle(1))).isEqualTo("{\"radius\":1.0}");
        assertThat(assertThrows(CodecException.class, () -> Form.of(plain, Instant.class, "k")))
                .hasMessageThat()
                .contains("lacks the Jackson module");
    }

    @Test
    void aUsersCodecMayWriteAnyText() {
        ValueCodec sizes = new ValueCodec() {
            @Override
            public String encode(Object value, Type type) {
                return "\0".repeat(((NoWayIn) value).size);
            }

            @Override
            public Object decode(String text, Type type) {
                return new NoWayIn(text.length(), 0);
            }
        };
        Form form = Form.of(sizes, NoWayIn.class, "k");
        assertThat(form.write(new NoWayIn(1, 0))).isEqualTo("\"\\u0000\"");
        assertThat(((NoWayIn) form.read("\"ab\"")).size).isEqualTo(2);
    }
}
