package dev.stepwell.json;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.Serializers;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.type.ReferenceType;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.Converter;
import java.io.File;
import java.nio.file.Path;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Replaces the forms in which Jackson loses something, each with a stand-in that it stores exactly. */
final class ExactValues extends SimpleModule {
    private static final long serialVersionUID = 1;

    /** Stands in for a map's entry, whose key may be anything. */
    record Pair<K, V>(@Nullable K key, @Nullable V value) {}

    ExactValues() {
        // A set keeps the order in which it was written.
        addAbstractTypeMapping(Set.class, LinkedHashSet.class);
    }

    @Override
    public void setupModule(SetupContext context) {
        super.setupModule(context);
        context.addSerializers(new Writers());
        context.addDeserializers(new Readers());
        context.addKeySerializers(new MapKeys());
        context.addKeyDeserializers(new MapKeys());
    }

    private static @Nullable StandIn standIn(JavaType type, TypeFactory types) {
        if (type.hasRawClass(Optional.class)) {
            // As a list of none or one, an empty Optional differs from null and from one that holds an empty one.
            return new StandIn(
                    type,
                    types.constructCollectionType(List.class, type.containedTypeOrUnknown(0)),
                    optional -> ((Optional<?>) optional).stream().toList(),
                    list -> ((List<?>) list).stream().findFirst());
        }
        if (type.isTypeOrSubTypeOf(Map.Entry.class)) {
            JavaType entry = type.findSuperType(Map.Entry.class);
            return new StandIn(
                    type,
                    types.constructParametricType(
                            Pair.class, entry.containedTypeOrUnknown(0), entry.containedTypeOrUnknown(1)),
                    value -> new Pair<>(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()),
                    pair -> new SimpleImmutableEntry<>(((Pair<?, ?>) pair).key(), ((Pair<?, ?>) pair).value()));
        }
        // Jackson would make a relative path absolute.
        if (type.isTypeOrSubTypeOf(Path.class)) {
            return new StandIn(
                    type, types.constructType(String.class), Object::toString, text -> Path.of((String) text));
        }
        if (type.hasRawClass(File.class)) {
            return new StandIn(
                    type, types.constructType(String.class), Object::toString, text -> new File((String) text));
        }
        return null;
    }

    private record StandIn(
            JavaType type, JavaType stored, UnaryOperator<Object> store, UnaryOperator<Object> restore) {}

    private record Conversion(JavaType from, JavaType to, UnaryOperator<Object> function)
            implements Converter<Object, Object> {
        @Override
        public Object convert(Object value) {
            return function.apply(value);
        }

        @Override
        public JavaType getInputType(TypeFactory types) {
            return from;
        }

        @Override
        public JavaType getOutputType(TypeFactory types) {
            return to;
        }
    }

    private static final class Writers extends Serializers.Base {
        @Override
        public @Nullable JsonSerializer<?> findSerializer(
                SerializationConfig config, JavaType type, BeanDescription bean) {
            StandIn standIn = standIn(type, config.getTypeFactory());
            return standIn == null
                    ? null
                    : new StdDelegatingSerializer(new Conversion(standIn.type(), standIn.stored(), standIn.store()));
        }

        @Override
        public @Nullable JsonSerializer<?> findReferenceSerializer(
                SerializationConfig config,
                ReferenceType type,
                BeanDescription bean,
                TypeSerializer contentTypes,
                JsonSerializer<Object> content) {
            return findSerializer(config, type, bean);
        }
    }

    private static final class Readers extends Deserializers.Base {
        @Override
        public @Nullable JsonDeserializer<?> findBeanDeserializer(
                JavaType type, DeserializationConfig config, BeanDescription bean) {
            StandIn standIn = standIn(type, config.getTypeFactory());
            return standIn == null
                    ? null
                    : new StdDelegatingDeserializer<>(
                            new Conversion(standIn.stored(), standIn.type(), standIn.restore()));
        }

        @Override
        public @Nullable JsonDeserializer<?> findReferenceDeserializer(
                ReferenceType type,
                DeserializationConfig config,
                BeanDescription bean,
                TypeDeserializer contentTypes,
                JsonDeserializer<?> content) {
            return findBeanDeserializer(type, config, bean);
        }
    }
}
