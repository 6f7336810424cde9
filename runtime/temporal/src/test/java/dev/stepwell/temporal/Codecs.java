package dev.stepwell.temporal;

import com.google.protobuf.ByteString;
import io.temporal.api.common.v1.Payload;
import io.temporal.common.converter.CodecDataConverter;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.DefaultDataConverter;
import io.temporal.payload.codec.PayloadCodec;
import io.temporal.payload.codec.ZlibPayloadCodec;
import io.temporal.payload.context.HasWorkflowSerializationContext;
import io.temporal.payload.context.SerializationContext;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Data converters with a payload codec. */
final class Codecs {
    private Codecs() {}

    static DataConverter zlib() {
        return new CodecDataConverter(DefaultDataConverter.STANDARD_INSTANCE, List.of(new ZlibPayloadCodec()));
    }

    /** Hides each payload, and doubles its size. */
    static DataConverter hex() {
        return new CodecDataConverter(DefaultDataConverter.STANDARD_INSTANCE, List.of(new PayloadCodec() {
            @Override
            public List<Payload> encode(List<Payload> payloads) {
                return map(
                        payloads, data -> ByteString.copyFromUtf8(HexFormat.of().formatHex(data.toByteArray())));
            }

            @Override
            public List<Payload> decode(List<Payload> payloads) {
                return map(payloads, data -> ByteString.copyFrom(HexFormat.of().parseHex(data.toStringUtf8())));
            }
        }));
    }

    /** Changes nothing, but throws at each payload whose text meets the condition for its direction. */
    static DataConverter failing(Predicate<String> toEncode, Predicate<String> toDecode) {
        return new CodecDataConverter(DefaultDataConverter.STANDARD_INSTANCE, List.of(new PayloadCodec() {
            @Override
            public List<Payload> encode(List<Payload> payloads) {
                return map(payloads, data -> unless(toEncode, data));
            }

            @Override
            public List<Payload> decode(List<Payload> payloads) {
                return map(payloads, data -> unless(toDecode, data));
            }
        }));
    }

    /** Changes nothing, but throws when the id of the payload's workflow meets the condition. */
    static DataConverter failingFor(Predicate<String> workflowId) {
        return new CodecDataConverter(DefaultDataConverter.STANDARD_INSTANCE, List.of(new Failing(workflowId, null)));
    }

    private record Failing(Predicate<String> fails, String workflowId) implements PayloadCodec {
        @Override
        public PayloadCodec withContext(SerializationContext context) {
            return new Failing(fails, ((HasWorkflowSerializationContext) context).getWorkflowId());
        }

        @Override
        public List<Payload> encode(List<Payload> payloads) {
            return map(payloads, data -> unless(text -> fails.test(workflowId), data));
        }

        @Override
        public List<Payload> decode(List<Payload> payloads) {
            return encode(payloads);
        }
    }

    private static ByteString unless(Predicate<String> fails, ByteString data) {
        if (fails.test(data.toStringUtf8())) {
            throw new IllegalStateException("no key");
        }
        return data;
    }

    private static List<Payload> map(List<Payload> payloads, UnaryOperator<ByteString> change) {
        return payloads.stream()
                .map(payload -> payload.toBuilder()
                        .setData(change.apply(payload.getData()))
                        .build())
                .toList();
    }
}
