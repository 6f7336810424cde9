package dev.stepwell.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicReference;

/**
 * A value that is written as a field of its declared type would be. Jackson's own root types will not do: it forgets the
 * type arguments of a polymorphic one, and before 2.22 writes none of a subtype's fields.
 */
record Declared(Object value, JavaType type) implements JsonSerializable {
    @Override
    public void serialize(JsonGenerator out, SerializerProvider provider) throws IOException {
        JavaType reference = provider.getTypeFactory().constructReferenceType(AtomicReference.class, type);
        provider.findValueSerializer(reference, null).serialize(new AtomicReference<>(value), out, provider);
    }

    @Override
    public void serializeWithType(JsonGenerator out, SerializerProvider provider, TypeSerializer unused)
            throws IOException {
        serialize(out, provider);
    }
}
