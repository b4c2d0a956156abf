package dev.ritualist.cluster;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.Converter;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.session.Call;
import dev.ritualist.session.Request;
import dev.ritualist.session.SocketRequest;
import dev.ritualist.table.OpenSession;
import dev.ritualist.table.RestoreSession;
import dev.ritualist.table.Table;
import dev.ritualist.table.TableCommand;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.eventbus.MessageCodec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;

/** Frames as JSON. Only the records that are listed here can be named in one. */
final class FrameCodec implements MessageCodec<Frame, Frame> {
    private static final List<Class<?>> NAMED = List.of(
            Letter.class,
            SocketRequest.class,
            Call.class,
            OpenSession.class,
            RestoreSession.class,
            Admitted.class,
            Refusal.class,
            Call.Consult.Seen.class);

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_ARRAY)
    private interface Named {}

    interface NamedReply {
        @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_ARRAY)
        Object reply();
    }

    /** A table is in its own system's JSON. */
    private record Packed(String system, String table) {}

    private record Conversion<A, B>(Class<A> from, Class<B> to, Function<A, B> convert) implements Converter<A, B> {
        @Override
        public B convert(A value) {
            return convert.apply(value);
        }

        @Override
        public JavaType getInputType(TypeFactory types) {
            return types.constructType(from);
        }

        @Override
        public JavaType getOutputType(TypeFactory types) {
            return types.constructType(to);
        }
    }

    private final ObjectMapper mapper;

    FrameCodec(Systems systems) {
        SimpleModule module = new SimpleModule();
        sendAs(module, Codec.class, String.class, codec -> codec.system().id(), systems::codec);
        sendAs(
                module,
                Table.class,
                Packed.class,
                table -> {
                    String system = table.game().system().id();
                    return new Packed(system, systems.codec(system).write(table));
                },
                packed -> systems.codec(packed.system).stored(packed.table, Table.class));
        // An exported session is one string.
        StreamReadConstraints bounds = StreamReadConstraints.builder()
                .maxStringLength(Integer.MAX_VALUE)
                .build();
        mapper = JsonMapper.builder(
                        JsonFactory.builder().streamReadConstraints(bounds).build())
                .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .addMixIn(Letter.class, Named.class)
                .addMixIn(Request.class, Named.class)
                .addMixIn(TableCommand.class, Named.class)
                .addMixIn(Letter.Answered.class, NamedReply.class)
                .registerSubtypes(Vocabulary.records(NAMED).stream()
                        .map(type -> new NamedType(type, type.getSimpleName()))
                        .toArray(NamedType[]::new))
                .addModule(module)
                .build();
    }

    @Override
    public void encodeToWire(Buffer buffer, Frame frame) {
        try {
            byte[] json = mapper.writeValueAsBytes(frame);
            buffer.appendInt(json.length).appendBytes(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Frame decodeFromWire(int position, Buffer buffer) {
        int start = position + Integer.BYTES;
        try {
            return mapper.readValue(buffer.getBytes(start, start + buffer.getInt(position)), Frame.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Frame transform(Frame frame) {
        return frame;
    }

    @Override
    public String name() {
        return "frame";
    }

    @Override
    public byte systemCodecID() {
        return -1;
    }

    private static <A, B> void sendAs(
            SimpleModule module, Class<A> type, Class<B> sent, Function<A, B> pack, Function<B, A> unpack) {
        module.addSerializer(type, new StdDelegatingSerializer(new Conversion<>(type, sent, pack)));
        module.addDeserializer(type, new StdDelegatingDeserializer<>(new Conversion<>(sent, type, unpack)));
    }
}
