package dev.ritualist.gateway;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.WriteBufferWaterMark;
import io.vertx.core.http.HttpConnection;
import java.util.Optional;

/**
 * One TCP connection, watched from the bottom of its channel for how much waits to be sent on it, and how much of a
 * message it has gathered. The switchboard hears of it only once it holds more than a little.
 */
final class Wire extends ChannelDuplexHandler {
    /** Left to itself, the system keeps megabytes for each reader that has stalled, and those cannot be weighed. */
    private static final int SYSTEM_BUFFER = 128 * 1024;

    private final Switchboard switchboard;
    private final Channel channel;
    private boolean carriesMessages;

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

    /** As a WebSocket it makes no more requests, so nobody will look for it again. */
    Socket upgraded(Socket.Listener listener) {
        Wiring.forget(channel);
        return new Socket(channel, listener);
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
