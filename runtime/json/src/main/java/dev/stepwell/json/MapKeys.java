package dev.stepwell.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.KeyDeserializers;
import com.fasterxml.jackson.databind.ser.Serializers;
import java.io.IOException;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;

/** Writes a map's key as its own JSON text, unless it is a plain name already. So any stored type can be a key. */
final class MapKeys extends Serializers.Base implements KeyDeserializers {
    private static boolean isName(JavaType type) {
        return type.hasRawClass(String.class) || type.isEnumType() || type.isJavaLangObject();
    }

    @Override
    public @Nullable JsonSerializer<?> findSerializer(SerializationConfig config, JavaType type, BeanDescription bean) {

        return isName(type)
                ? null
                : new JsonSerializer<Object>() {
                    @Override
                    public void serialize(Object key, JsonGenerator out, SerializerProvider provider)
                            throws IOException {
                        StringWriter text = new StringWriter();
                        try (JsonGenerator inner = out.getCodec().getFactory().createGenerator(text)) {
                            // Jackson reads no lone surrogate in a name, escaped or not, but this escapes it twice.
                            inner.setHighestNonEscapedChar(127);
                            new Declared(key, type).serialize(inner, provider);
                        }
                        out.writeFieldName(text.toString());
                    }
                };
    }

    @Override
    public @Nullable KeyDeserializer findKeyDeserializer(
            JavaType type, DeserializationConfig config, BeanDescription bean) {
        return isName(type)
                ? null
                : new KeyDeserializer() {
                    @Override
                    public Object deserializeKey(String text, DeserializationContext context) throws IOException {
                        try (JsonParser inner =
                                context.getParser().getCodec().getFactory().createParser(text)) {
                            inner.nextToken();
                            return context.readValue(inner, type);
                        }
                    }
                };
    }
}
