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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries JSON text as a payload that Temporal's tools can show, by way of the user's data converter. */
final class Wire {
    private static final ByteString JSON = ByteString.copyFromUtf8("json/plain");

    private final DataConverter converter;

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
        return converter.toPayloads(pack(json)).orElseThrow().getSerializedSize();
    }

    int size(ApplicationFailure failure) {
        return converter.exceptionToFailure(failure).getSerializedSize();
    }

    /** Returns whether payloads reach the server as they are. If not, no value may go around the codec. */
    boolean isPlain() {
        RawValue probe = pack('"' + "x".repeat(64) + '"');
        return converter.toPayload(probe).equals(Optional.of(probe.getPayload()));
    }
}
