package dev.stepwell.json;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.AbstractDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBase;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import com.fasterxml.jackson.databind.deser.ValueInstantiator;
import com.fasterxml.jackson.databind.deser.impl.UnsupportedTypeDeserializer;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.ser.std.BeanSerializerBase;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Walks a declared type as a mapper would read it, refusing what could not come back and noting classes' fields. */
final class TypeInspector {
    /** Ends the walk of a type whose arguments grow without end. No value is nested this deep by its type alone. */
    private static final int DEPTH = 200;

    private final DeserializationContext context;
    private final SerializerProvider writers;
    private final Set<JavaType> seen = new HashSet<>();
    private final Map<String, String> layouts = new TreeMap<>();
    private final Deque<String> path = new ArrayDeque<>();

    private TypeInspector(ObjectMapper mapper) {
        writers = mapper.getSerializerProviderInstance();
        context = ((DefaultDeserializationContext) mapper.getDeserializationContext())
                .createDummyInstance(mapper.getDeserializationConfig());
    }

    static Map<String, String> inspect(ObjectMapper mapper, JavaType type) {
        TypeInspector inspector = new TypeInspector(mapper);
        inspector.visit(type);
        return inspector.layouts;
    }

    private void visit(JavaType type) {
        if (type.isPrimitive() || path.size() > DEPTH || !seen.add(type)) {
            return;
        }
        try {
            TypeDeserializer choice = context.getFactory().findTypeDeserializer(context.getConfig(), type);
            if (choice == null) {
                visitExactly(type);
            } else {
                visitSubtypes(type, choice);
            }
        } catch (JsonMappingException e) {
            throw refusal(type, "Jackson cannot read it: " + e.getOriginalMessage());
        }
    }

    private void visitSubtypes(JavaType type, TypeDeserializer choice) throws JsonMappingException {
        refuseClassNames(type, choice);
        Set<Class<?>> subtypes =
                new LinkedHashSet<>(Subtypes.of(type.getRawClass()).values());
        AnnotatedClass annotated =
                context.getConfig().introspectClassAnnotations(type).getClassInfo();
        for (NamedType named : context.getConfig()
                .getSubtypeResolver()
                .collectAndResolveSubtypesByTypeId(context.getConfig(), annotated)) {
            subtypes.add(named.getType());
        }
        for (Class<?> subtype : subtypes) {
            if (type.isTypeOrSuperTypeOf(subtype) && !(type.hasRawClass(subtype) && type.isAbstract())) {
                visitExactly(context.constructSpecializedType(type, subtype));
            }
        }
    }

    private void visitExactly(JavaType type) throws JsonMappingException {
        Class<?> raw = type.getRawClass();
        if (raw == Object.class || raw == Number.class || raw == java.io.Serializable.class) {
            throw refusal(type, "it does not say what to read back; declare a record, a sealed type or JsonNode");
        }
        if (raw == Class.class || JavaType.class.isAssignableFrom(raw)) {
            throw refusal(type, "stored text would choose a class to load");
        }
        if (type.isThrowable()) {
            throw refusal(type, "an exception does not come back as it was; keep its message instead");
        }
        JsonDeserializer<Object> reader = context.findNonContextualValueDeserializer(type);
        if (reader instanceof AbstractDeserializer) {
            throw refusal(type, "it is abstract and not sealed; seal it, or declare a concrete type");
        }
        if (reader instanceof UnsupportedTypeDeserializer) {
            throw refusal(type, "the mapper lacks the Jackson module for it; start from JsonCodec.mapperBuilder()");
        }
        if (reader instanceof BeanDeserializerBase bean) {
            visitBean(type, bean);
        } else if (type.isContainerType() || type.isReferenceType()) {
            if (type.isMapLikeType()) {
                visit(type.getKeyType());
            }
            visit(type.getContentType());
        } else if (raw == Map.Entry.class || raw == Optional.class) {
            type.getBindings().getTypeParameters().forEach(this::visit);
        }
    }

    private void visitBean(JavaType type, BeanDeserializerBase bean) throws JsonMappingException {
        ValueInstantiator creator = bean.getValueInstantiator();
        // A constructor from one string or number cannot read a class that is written as an object.
        boolean readsObjects = creator.canCreateUsingDefault()
                || creator.canCreateFromObjectWith()
                || creator.canCreateUsingDelegate();
        if (!creator.canInstantiate()
                || (!readsObjects && writers.findValueSerializer(type) instanceof BeanSerializerBase)) {
            throw refusal(
                    type,
                    "it cannot be built; make it a record, or give it a constructor without parameters or a @JsonCreator");
        }
        Set<String> fields = new TreeSet<>();
        for (Iterator<SettableBeanProperty> properties = bean.properties(); properties.hasNext(); ) {
            SettableBeanProperty property = properties.next();
            fields.add(property.getName() + ": " + property.getType().toCanonical());
            path.addLast(type.getRawClass().getSimpleName() + "." + property.getName());
            if (property.getValueTypeDeserializer() != null) {
                refuseClassNames(property.getType(), property.getValueTypeDeserializer());
            }
            JavaType content = property.getType().getContentType();
            if (content != null && content.getTypeHandler() instanceof TypeDeserializer choice) {
                refuseClassNames(content, choice);
            }
            if (!hasOwnReader(property)) {
                visit(property.getType());
            }
            path.removeLast();
        }
        layouts.put(type.toCanonical(), String.join("; ", fields));
    }

    private boolean hasOwnReader(SettableBeanProperty property) {
        var annotations = context.getAnnotationIntrospector();
        var member = property.getMember();
        return member != null
                && (annotations.findDeserializer(member) != null
                        || annotations.findContentDeserializer(member) != null
                        || annotations.findDeserializationConverter(member) != null
                        || annotations.findPolymorphicTypeInfo(context.getConfig(), member) != null);
    }

    private void refuseClassNames(JavaType type, TypeDeserializer choice) {
        JsonTypeInfo.Id mechanism = choice.getTypeIdResolver() == null
                ? null
                : choice.getTypeIdResolver().getMechanism();
        if (mechanism == JsonTypeInfo.Id.CLASS || mechanism == JsonTypeInfo.Id.MINIMAL_CLASS) {
            throw refusal(type, "stored text would choose a class to load; seal the type, or give its subtypes names");
        }
    }

    private IllegalArgumentException refusal(JavaType type, String why) {
        return new IllegalArgumentException(
                type.toCanonical() + (path.isEmpty() ? "" : " (in " + String.join(", ", path) + ")") + ": " + why);
    }
}
