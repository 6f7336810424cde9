package dev.stepwell.json.seam;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.stepwell.runtime.RecordedException;
import dev.stepwell.runtime.data.Causes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stores an exception as the list of its causes, itself first, each with the names of its classes and its message. */
final class RecordedExceptions extends SimpleModule {
    private static final long serialVersionUID = 1;

    record Link(List<String> types, @Nullable String message) {}

    RecordedExceptions() {
        addSerializer(Exception.class, new Writer());
        addDeserializer(Exception.class, new Reader());
    }

    private static final class Writer extends JsonSerializer<Exception> {
        @Override
        public void serialize(Exception error, JsonGenerator out, SerializerProvider provider) throws IOException {
            List<Link> links = new ArrayList<>();
            for (Throwable link : Causes.chain(error)) {
                links.add(new Link(Causes.typeNames(link), link.getMessage()));
            }
            provider.defaultSerializeValue(links, out);
        }
    }

    private static final class Reader extends JsonDeserializer<Exception> {
        @Override
        public @Nullable Exception deserialize(JsonParser in, DeserializationContext context) throws IOException {
            Link[] links = context.readValue(in, Link[].class);
            RecordedException error = null;
            for (int i = links.length - 1; i >= 0; i--) {
                error = new RecordedException(links[i].types(), links[i].message(), error);
            }
            return error;
        }
    }
}
