package dev.ritualist.gateway;

import io.netty.channel.ChannelHandler;
import io.netty.handler.codec.MessageToMessageCodec;
import io.netty.handler.stream.ChunkedWriteHandler;
import dev.ritualist.protocol.Encoded;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.http.websocketx.WebSocketFrameEncoder;
import io.vertx.core.http.HttpConnection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One TCP connection, watched from below Vert.x, which tells neither how much waits to be sent on it nor how much of a
 * message it has gathered. The switchboard hears of it only once it holds more than a little.
 */
final class Wire extends ChannelDuplexHandler {
    /** Left to itself, the system keeps megabytes for each reader that has stalled, and those cannot be weighed. */
    private static final int SYSTEM_BUFFER = 128 * 1024;

    /** Each socket's copy takes memory at once, and is weighed only when it is written. */
    private static final int LONGEST_WRITE = 32 * 1024;

    /** RFC 6455: a whole text message, and the two marks that a longer length follows. */
    private static final int TEXT_FRAME = 0x81;

    private static final int SHORT_LENGTH = 126;
    private static final int LONG_LENGTH = 127;
    private static final int LONGEST_HEADER = 10;

    private final Switchboard switchboard;
    private final Channel channel;
    private boolean carriesMessages;
    private @Nullable ChannelHandlerContext belowFrames;

    private boolean holding;

    /** Other threads read it only to choose whom to cut, for which a stale value will do. */
    private int gathered;

    private Wire(Switchboard switchboard, Channel channel) {
        this.switchboard = switchboard;
        this.channel = channel;
    }

    static void watch(HttpConnection connection, Switchboard switchboard) {
        Wiring.channelOf(connection).ifPresent(channel -> {
            Wire wire = new Wire(switchboard, channel);
            channel.config().setOption(ChannelOption.SO_SNDBUF, SYSTEM_BUFFER);
            channel.pipeline().addFirst(wire);
            switchboard.add(wire);
            var unused = channel.closeFuture().addListener(closed -> switchboard.remove(wire));
        });
    }

    /** There is none once the connection has closed. */
    static Optional<Wire> of(HttpConnection connection) {
        return Wiring.channelOf(connection).map(channel -> channel.pipeline().get(Wire.class));
    }

    /** As a WebSocket it makes no more requests, so nobody will look for it again, and it needs no HTTP compressor. */
    void upgraded() {
        Wiring.forget(channel);
        for (ChannelHandler handler : channel.pipeline().toMap().values()) {
            if (handler instanceof MessageToMessageCodec || handler instanceof ChunkedWriteHandler) {
                channel.pipeline().remove(handler);
            }
        }
    }

    /**
     * Vert.x would copy each message twice and hand it to the system by itself. These go in one buffer. It stops, and says
     * false, once too much is waiting for the reader.
     */
    boolean send(List<Encoded> messages) {
        int next = 0;
        while (next < messages.size() && channel.isWritable()) {
            int end = next;
            int size = 0;
            while (end < messages.size() && size < LONGEST_WRITE) {
                size += LONGEST_HEADER + messages.get(end++).length();
            }
            ByteBuf frames = channel.alloc().directBuffer(size);
            while (next < end) {
                frame(messages.get(next++), frames);
            }
            var unused = belowFrames().writeAndFlush(frames, channel.voidPromise());
        }
        return next == messages.size();
    }

    private static void frame(Encoded message, ByteBuf frames) {
        int length = message.length();
        frames.writeByte(TEXT_FRAME);
        if (length < SHORT_LENGTH) {
            frames.writeByte(length);
        } else if (length <= Character.MAX_VALUE) {
            frames.writeByte(SHORT_LENGTH).writeShort(length);
        } else {
            frames.writeByte(LONG_LENGTH).writeLong(length);
        }
        for (byte[] piece : message.pieces()) {
            frames.writeBytes(piece);
        }
    }

    private ChannelHandlerContext belowFrames() {
        if (belowFrames == null) {
            belowFrames = channel.pipeline().context(WebSocketFrameEncoder.class);
        }
        return belowFrames;
    }

    boolean isOpen() {
        return channel.isActive();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        if (carriesMessages) {
            gathered += ((ByteBuf) bytes).readableBytes();
        }
        context.fireChannelRead(bytes);
        if (gathered > Intake.SMALL) {
            weigh();
        }
    }

    @Override
    public void flush(ChannelHandlerContext context) {
        context.flush();
        if (holding || unsent() > 0) {
            weigh();
        }
    }

    private void weigh() {
        holding = held() > 0;
        switchboard.weigh(this);
    }

    /** It has become a WebSocket, and has no part of a message left over. */
    void betweenMessages() {
        carriesMessages = true;
        gathered = 0;
    }

    /** With no seat, it is let be for a while from now. */
    void stir() {
        switchboard.stir(this);
    }

    void seat() {
        switchboard.seat(this);
    }

    long held() {
        return gathered + unsent();
    }

    /** With no goodbye, which would only queue behind all that it has not read. */
    void cut() {
        ChannelHandlerContext lowest = channel.pipeline().context(this);
        if (lowest != null) {
            var unused = lowest.close();
        }
    }

    /** Netty tells this only as the distance from the mark at which the channel fills, or empties again. */
    private long unsent() {
        long room = channel.bytesBeforeUnwritable();
        WriteBufferWaterMark marks = channel.config().getWriteBufferWaterMark();
        if (room > 0) {
            return marks.high() + 1L - room;
        }
        long excess = channel.bytesBeforeWritable();
        return excess == Long.MAX_VALUE ? 0 : marks.low() - 1L + excess;
    }
}
