package dev.ritualist.gateway;

import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Encoded;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.CodecException;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketFrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketFrameEncoder;
import io.netty.handler.flow.FlowControlHandler;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A WebSocket, on the Netty channel that Vert.x has shaken hands on. Vert.x's own would take four times the memory, since
 * it keeps the whole HTTP exchange, and would hand each message to the system by itself.
 */
final class Socket extends SimpleChannelInboundHandler<WebSocketFrame> {
    interface Listener {
        void hear(byte[] message, boolean isText);

        /** Short of a broken connection, the one failure is a message over the limit. */
        void failed();

        void closed();
    }

    private static final Logger LOG = LoggerFactory.getLogger(Socket.class);

    /** A reader this far behind has stopped reading. */
    private static final WriteBufferWaterMark MOST_UNSENT = new WriteBufferWaterMark(4 << 20, 8 << 20);

    /** Each socket's copy takes memory at once, and is weighed only when it is written. */
    private static final int LONGEST_WRITE = 32 * 1024;

    private static final int GOODBYE_SECONDS = 10;

    // RFC 6455: a whole text message, and the two marks that a longer length follows.
    private static final int TEXT_FRAME = 0x81;
    private static final int SHORT_LENGTH = 126;
    private static final int LONG_LENGTH = 127;
    private static final int LONGEST_HEADER = 10;

    private final Channel channel;
    private final ChannelHandlerContext belowFrames;
    private final Listener listener;
    private boolean closing;

    /** It takes the place of whatever is above Netty's frames. */
    Socket(Channel channel, Listener listener) {
        this.channel = channel;
        this.listener = listener;
        ChannelPipeline pipeline = channel.pipeline();
        belowFrames = pipeline.context(WebSocketFrameEncoder.class);
        while (!(pipeline.last() instanceof WebSocketFrameEncoder
                || pipeline.last() instanceof WebSocketFrameDecoder)) {
            pipeline.removeLast();
        }
        pipeline.addLast(
                new IdleStateHandler(Gateway.SILENT_SECONDS, 0, 0),
                new WebSocketFrameAggregator(Closing.LONGEST_MESSAGE),
                new FlowControlHandler(),
                this);
        channel.config().setWriteBufferWaterMark(MOST_UNSENT);
    }

    /** Sends them in as few writes as it can. It stops, and says false, once too much is waiting for the reader. */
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
            var unused = belowFrames.writeAndFlush(frames, channel.voidPromise());
        }
        return next == messages.size();
    }

    void ping() {
        var unused = channel.writeAndFlush(new PingWebSocketFrame());
    }

    /** While it does not, what has arrived waits in order. */
    void listen(boolean listening) {
        channel.config().setAutoRead(listening);
    }

    boolean isOpen() {
        return channel.isActive();
    }

    /** Completes once the connection is gone. The other end has a while to answer. */
    Future<Void> close(Closing why) {
        if (!closing) {
            closing = true;
            var unused = channel.writeAndFlush(new CloseWebSocketFrame(why.code(), why.reason()))
                    .addListener(sent -> hangUpSoon());
        }
        Promise<Void> closed = Promise.promise();
        var unused = channel.closeFuture().addListener(gone -> closed.complete());
        return closed.future();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        if (frame instanceof CloseWebSocketFrame) {
            listener.closed();
            var unused = closing
                    ? channel.close()
                    : channel.writeAndFlush(frame.retain()).addListener(ChannelFutureListener.CLOSE);
            closing = true;
        } else if (frame instanceof PingWebSocketFrame && !closing) {
            var unused =
                    channel.writeAndFlush(new PongWebSocketFrame(frame.content().retain()));
        } else if (!(frame instanceof PongWebSocketFrame) && !closing) {
            listener.hear(ByteBufUtil.getBytes(frame.content()), frame instanceof TextWebSocketFrame);
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof IdleStateEvent) {
            var unused = channel.close();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        if (!(failure instanceof CodecException || failure instanceof IOException)) {
            LOG.error("A fault on a socket", failure);
        }
        listener.failed();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        listener.closed();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows the hanging up.
    private void hangUpSoon() {
        Runnable close = channel::close;
        var hangUp = channel.eventLoop().schedule(close, GOODBYE_SECONDS, TimeUnit.SECONDS);
        var unused = channel.closeFuture().addListener(gone -> hangUp.cancel(false));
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
}
