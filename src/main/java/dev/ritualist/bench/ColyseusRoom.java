package dev.ritualist.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.WebSocket;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A table on Colyseus: seats are reserved over HTTP, and messages are a code and then MessagePack. */
final class ColyseusRoom extends Circle {
    private static final byte JOIN_ROOM = 10;
    private static final byte ROOM_DATA = 13;
    private static final byte ACT = 0;
    private static final byte PAIR = (byte) 0x92;
    private static final byte TEXT = (byte) 0xda;

    private final List<JsonNode> reservations = new ArrayList<>();
    private final Venue venue;
    private final Tape.Head tape;

    ColyseusRoom(Load load, Venue venue, Tape tape) {
        super(load, SEATS);
        this.venue = venue;
        this.tape = tape.new Head();
    }

    /** A reservation soon lapses, so each is made only as its seat is taken. */
    @Override
    Future<WebSocket> open(WebSocketClient client, int seat) {
        String call = seat == 0
                ? "create/table"
                : "joinById/" + reservations.get(0).path("roomId").asText();
        JsonNode reserved = venue.remote().call("POST", "matchmake/" + call, "", Map.of());
        reservations.add(reserved);
        String path = "/%s/%s?sessionId=%s"
                .formatted(
                        reserved.path("processId").asText(),
                        reserved.path("roomId").asText(),
                        reserved.path("sessionId").asText());
        return client.connect(venue.port(seat), Load.HOST, path);
    }

    @Override
    boolean greet(int seat, WebSocket socket, WebSocketFrame frame) {
        socket.writeBinaryMessage(Buffer.buffer().appendByte(JOIN_ROOM));
        return true;
    }

    @Override
    boolean hear(int seat, WebSocket socket, WebSocketFrame frame) {
        return frame.binaryData().getByte(0) == ROOM_DATA;
    }

    @Override
    List<Move> next(boolean together) {
        return tape.next(together);
    }

    @Override
    void send(WebSocket socket, String id, Move move) {
        Buffer message = Buffer.buffer(new byte[] {ROOM_DATA, ACT, PAIR});
        for (String text : List.of(id, move.command())) {
            byte[] bytes = text.getBytes(UTF_8);
            message.appendByte(TEXT).appendUnsignedShort(bytes.length).appendBytes(bytes);
        }
        socket.writeBinaryMessage(message);
    }
}
