package dev.ritualist.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Encoded;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameEncoder;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.timeout.IdleStateEvent;
import io.vertx.core.Future;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A socket against Netty's own client side. */
class SocketTest implements Socket.Listener {
    private final EmbeddedChannel server = end(true);
    private final EmbeddedChannel client = end(false);
    private final Socket socket = new Socket(server, this);
    private final List<String> heard = new ArrayList<>();
    private int writes;

    @Override
    public void hear(byte[] message, boolean isText) {
        heard.add(new String(message, UTF_8));
    }

    @Override
    public void failed() {
        heard.add("(failed)");
    }

    @Override
    public void closed() {
        heard.add("(closed)");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 125, 126, 65_535, 65_536})
    void aMessageOfAnyLengthArrivesWhole(int bytes) {
        String text = "é".repeat(bytes / 2) + "x".repeat(bytes % 2);
        socket.send(List.of(Encoded.of(text), Encoded.of("next")));
        assertThat(received()).map(SocketTest::text).containsExactly(text, "next");
    }

    @Test
    void shortMessagesShareOneWrite() {
        socket.send(Collections.nCopies(20, Encoded.of("{}")));
        assertThat(received()).hasSize(20);
        assertThat(writes).isEqualTo(1);
    }

    @Test
    void fragmentsAreJoinedAndAPingBetweenThemIsAnswered() {
        clientSends(
                new TextWebSocketFrame(false, 0, "har"),
                new PingWebSocketFrame(Unpooled.copiedBuffer("there?", UTF_8)),
                new ContinuationWebSocketFrame(true, 0, "monize"));
        assertThat(heard).containsExactly("harmonize");
        assertThat(received())
                .singleElement()
                .isInstanceOf(PongWebSocketFrame.class)
                .extracting(SocketTest::text)
                .isEqualTo("there?");
    }

    @Test
    void whatArrivesWhileItIsNotListeningWaitsInOrder() {
        socket.listen(false);
        clientSends(new TextWebSocketFrame("one"), new TextWebSocketFrame("two"));
        assertThat(heard).isEmpty();
        socket.listen(true);
        assertThat(heard).containsExactly("one", "two");
    }

    @Test
    void aClientsClosingIsEchoed() {
        clientSends(new CloseWebSocketFrame(1001, "Going away"));
        assertThat(((CloseWebSocketFrame) received().get(0)).statusCode()).isEqualTo(1001);
        assertThat(heard).startsWith("(closed)");
        assertThat(socket.isOpen()).isFalse();
    }

    @Test
    void itsOwnClosingEndsWithTheAnswerAndNothingIsHeardMeanwhile() {
        Future<Void> closed = socket.close(Closing.RESTARTING);
        assertThat(((CloseWebSocketFrame) received().get(0)).statusCode()).isEqualTo(1012);
        clientSends(new TextWebSocketFrame("late"));
        assertThat(closed.isComplete()).isFalse();
        clientSends(new CloseWebSocketFrame(1012, ""));
        assertThat(closed.isComplete()).isTrue();
        assertThat(heard).containsOnly("(closed)");
    }

    @Test
    void aClientThatNeverAnswersAClosingIsHungUpOn() {
        socket.close(Closing.NO_SEAT);
        server.advanceTimeBy(11, TimeUnit.SECONDS);
        server.runScheduledPendingTasks();
        assertThat(socket.isOpen()).isFalse();
    }

    @Test
    void soIsOneThatHasGoneSilent() {
        server.pipeline().fireUserEventTriggered(IdleStateEvent.FIRST_READER_IDLE_STATE_EVENT);
        assertThat(socket.isOpen()).isFalse();
    }

    private static EmbeddedChannel end(boolean isServer) {
        return new EmbeddedChannel(
                new WebSocket13FrameDecoder(isServer, false, 1 << 20), new WebSocket13FrameEncoder(!isServer));
    }

    private static String text(WebSocketFrame frame) {
        return frame.content().toString(UTF_8);
    }

    private void clientSends(Object... frames) {
        client.writeOutbound(frames);
        for (ByteBuf bytes = client.readOutbound(); bytes != null; bytes = client.readOutbound()) {
            server.writeInbound(bytes);
        }
    }

    private List<WebSocketFrame> received() {
        for (ByteBuf bytes = server.readOutbound(); bytes != null; bytes = server.readOutbound()) {
            writes++;
            client.writeInbound(bytes);
        }
        return Stream.generate(client::<WebSocketFrame>readInbound)
                .takeWhile(Objects::nonNull)
                .toList();
    }
}
