package dev.stepwell.temporal;

import com.google.protobuf.ByteString;
import io.temporal.api.common.v1.Payload;
import io.temporal.common.converter.CodecDataConverter;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.DefaultDataConverter;
import io.temporal.payload.codec.PayloadCodec;
import io.temporal.payload.codec.ZlibPayloadCodec;
import java.util.HexFormat;
import java.util.List;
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

    private static List<Payload> map(List<Payload> payloads, UnaryOperator<ByteString> change) {
        return payloads.stream()
                .map(payload -> payload.toBuilder()
                        .setData(change.apply(payload.getData()))
                        .build())
                .toList();
    }
}
