package dev.stepwell.json;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.DatabindContext;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.jsontype.impl.AsWrapperTypeDeserializer;
import com.fasterxml.jackson.databind.jsontype.impl.AsWrapperTypeSerializer;
import com.fasterxml.jackson.databind.jsontype.impl.StdTypeResolverBuilder;
import com.fasterxml.jackson.databind.jsontype.impl.TypeIdResolverBase;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes a value of a sealed type as {@code {"Circle": ...}}, and one declared a {@code Collection} as a set or a list.
 * A name is only ever looked up among the subtypes that the declared type permits.
 */
final class Subtypes extends StdTypeResolverBuilder {
    /** Returns the classes that may stand for a declared one, by their stored names; none unless there is a choice. */
    static Map<String, Class<?>> of(Class<?> declared) {
        Map<String, Class<?>> subtypes = new LinkedHashMap<>();
        if (declared == Collection.class || declared == Iterable.class) {
            subtypes.put("Set", Set.class);
            subtypes.put("List", List.class);
        } else if (isOpenToChoice(declared)) {
            collect(declared, subtypes);
        }
        return subtypes;
    }

    private static boolean isOpenToChoice(Class<?> type) {
        // An enum with constant bodies is sealed too, and so are some of the JDK's own classes.
        return type.isSealed() && !type.isEnum() && !type.getName().startsWith("java.");
    }

    /** Puts subclasses before their superclass, so that the first match is the closest. */
    private static void collect(Class<?> type, Map<String, Class<?>> subtypes) {
        if (isOpenToChoice(type)) {
            for (Class<?> permitted : type.getPermittedSubclasses()) {
                collect(permitted, subtypes);
            }
            if (Modifier.isAbstract(type.getModifiers())) {
                return;
            }
        }
        Class<?> namesake = subtypes.putIfAbsent(type.getSimpleName(), type);
        if (namesake != null && namesake != type) {
            subtypes.remove(type.getSimpleName());
            subtypes.put(namesake.getName(), namesake);
            subtypes.put(type.getName(), type);
        }
    }

    @Override
    public Subtypes withDefaultImpl(Class<?> unused) {
        return this;
    }

    @Override
    public @Nullable TypeSerializer buildTypeSerializer(
            SerializationConfig config, JavaType declared, Collection<NamedType> annotated) {
        Names names = new Names(declared);
        return names.subtypes.isEmpty() ? null : new AsWrapperTypeSerializer(names, null);
    }

    @Override
    public @Nullable TypeDeserializer buildTypeDeserializer(
            DeserializationConfig config, JavaType declared, Collection<NamedType> annotated) {
        Names names = new Names(declared);
        return names.subtypes.isEmpty() ? null : new AsWrapperTypeDeserializer(declared, names, null, false, null);
    }

    /** Goes between the subtypes of one declared type and their names. */
    static final class Names extends TypeIdResolverBase {
        private static final long serialVersionUID = 1;

        private final JavaType declared;
        private final transient Map<String, Class<?>> subtypes;

        private Names(JavaType declared) {
            this.declared = declared;
            this.subtypes = of(declared.getRawClass());
        }

        @Override
        public String idFromValue(Object value) {
            for (Map.Entry<String, Class<?>> subtype : subtypes.entrySet()) {
                if (subtype.getValue().isInstance(value)) {
                    return subtype.getKey();
                }
            }
            // Only a collection gets here, such as a queue or the values of a map.
            return "List";
        }

        @Override
        public String idFromValueAndType(Object value, Class<?> suggested) {
            return idFromValue(value);
        }

        @Override
        public @Nullable JavaType typeFromId(DatabindContext context, String name) {
            Class<?> subtype = subtypes.get(name);
            return subtype == null ? null : context.constructSpecializedType(declared, subtype);
        }

        @Override
        public String getDescForKnownTypeIds() {
            return subtypes.keySet().toString();
        }

        @Override
        public JsonTypeInfo.Id getMechanism() {
            return JsonTypeInfo.Id.NAME;
        }
    }
}
