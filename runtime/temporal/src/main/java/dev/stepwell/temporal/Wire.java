package dev.stepwell.temporal;

import com.google.protobuf.ByteString;
import io.temporal.api.common.v1.Payload;
import io.temporal.api.common.v1.Payloads;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.RawValue;
import io.temporal.failure.ApplicationFailure;
import io.temporal.payload.context.SerializationContext;
import io.temporal.payload.context.WorkflowSerializationContext;
import java.lang.System.Logger.Level;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Carries JSON text as a payload that Temporal's tools can show, by way of the user's data converter. */
final class Wire {
    /** The size of a payload that the converter will not take, for which no limit has room. */
    static final int REFUSED = Integer.MAX_VALUE;

    /** Only a converter that fails so often in a row, and works in between, is taken to refuse a payload. */
    private static final int TRIES = 5;

    private static final String PROBE = '"' + "x".repeat(64) + '"';
    private static final ByteString JSON = ByteString.copyFromUtf8("json/plain");

    private final DataConverter converter;

    /** The converter converts nothing at present, as when a codec cannot reach its keys. */
    static final class Outage extends RuntimeException {
        private static final long serialVersionUID = 1;

        Outage(RuntimeException cause) {
            super("the data converter does not work", cause);
        }
    }

    Wire(DataConverter converter, SerializationContext context) {
        this.converter = converter.withContext(context);
    }

    static Wire of(WorkflowClient client, String workflowId) {
        WorkflowClientOptions options = client.getOptions();
        return new Wire(
                options.getDataConverter(), new WorkflowSerializationContext(options.getNamespace(), workflowId));
    }

    static RawValue pack(String json) {
        return new RawValue(Payload.newBuilder()
                .putMetadata("encoding", JSON)
                .setData(ByteString.copyFromUtf8(json))
                .build());
    }

    /** Returns the JSON in a payload. Temporal's own form of null has no data. */
    static String text(@Nullable RawValue value) {
        return value == null || value.getPayload().getData().isEmpty()
                ? "null"
                : value.getPayload().getData().toStringUtf8();
    }

    /** Returns the JSON in payloads that come straight from a history. */
    String unpack(Payloads payloads) {
        return text(converter.fromPayloads(0, Optional.of(payloads), RawValue.class, RawValue.class));
    }

    /** Returns the bytes that the server would count. */
    int size(String json) {
        return encode(json).getSerializedSize();
    }

    /**
     * Returns the size of a payload that also comes back through the converter, or else {@link #REFUSED}.
     *
     * @throws Outage if that cannot be told now
     */
    int measure(String json) {
        return unlessRefused(() -> sendAndReceive(json)).orElse(REFUSED);
    }

    int measure(ApplicationFailure failure) {
        return unlessRefused(() -> converter.exceptionToFailure(failure).getSerializedSize())
                .orElse(REFUSED);
    }

    /**
     * Returns what a conversion gives, or nothing if the converter fails at just this payload.
     *
     * @throws Outage if it fails at others too
     */
    <T> Optional<T> unlessRefused(Supplier<T> conversion) {
        for (int tries = 1; ; tries++) {
            try {
                return Optional.of(conversion.get());
            } catch (RuntimeException e) {
                requireWorking();
                if (tries == TRIES) {
                    Failures.LOG.log(Level.WARNING, "The data converter refuses a payload", e);
                    return Optional.empty();
                }
            }
        }
    }

    private void requireWorking() {
        try {
            var unused = sendAndReceive(PROBE);
        } catch (RuntimeException e) {
            throw new Outage(e);
        }
    }

    private int sendAndReceive(String json) {
        Payloads sent = encode(json);
        var unused = converter.fromPayloads(0, Optional.of(sent), RawValue.class, RawValue.class);
        return sent.getSerializedSize();
    }

    private Payloads encode(String json) {
        return converter.toPayloads(pack(json)).orElseThrow();
    }

    /** Returns whether payloads reach the server as they are. If not, no value may go around the codec. */
    boolean isPlain() {
        RawValue probe = pack(PROBE);
        return converter.toPayload(probe).equals(Optional.of(probe.getPayload()));
    }
}
