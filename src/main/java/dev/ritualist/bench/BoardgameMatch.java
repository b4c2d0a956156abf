package dev.ritualist.bench;

import io.vertx.core.Future;
import io.vertx.core.http.WebSocket;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketFrame;
import java.util.List;

/** A table on boardgame.io, which speaks Socket.IO in the game's namespace and makes a match when asked for one. */
final class BoardgameMatch extends Circle {
    private static final String CONNECT = "40/table,";
    private static final String EVENT = "42/table,";
    private static final String PING = "2";
    private static final String PONG = "3";

    private final Venue venue;
    private final Tape.Head tape;
    private final int match;

    BoardgameMatch(Load load, Venue venue, Tape tape, int match) {
        super(load, SEATS);
        this.venue = venue;
        this.tape = tape.new Head();
        this.match = match;
    }

    @Override
    Future<WebSocket> open(WebSocketClient client, int seat) {
        return client.connect(venue.port(seat), Load.HOST, "/socket.io/?EIO=4&transport=websocket");
    }

    @Override
    boolean greet(int seat, WebSocket socket, WebSocketFrame frame) {
        String packet = frame.textData();
        if (packet.startsWith("0")) {
            socket.writeTextMessage(CONNECT);
        } else if (packet.startsWith(CONNECT)) {
            socket.writeTextMessage(EVENT + "[\"sync\",\"" + match + "\",\"" + seat + "\",null," + SEATS + "]");
        }
        return packet.startsWith(EVENT + "[\"sync\"");
    }

    @Override
    boolean hear(int seat, WebSocket socket, WebSocketFrame frame) {
        String packet = frame.textData();
        if (packet.equals(PING)) {
            socket.writeTextMessage(PONG);
        }
        return packet.startsWith(EVENT + "[\"update\"");
    }

    @Override
    List<Move> next(boolean together) {
        return tape.next(together);
    }

    @Override
    void send(WebSocket socket, String id, Move move) {
        String player = "\"" + move.seat() + "\"";
        socket.writeTextMessage(EVENT + "[\"update\",{\"type\":\"MAKE_MOVE\",\"payload\":{\"type\":\"act\",\"args\":[\""
                + id + "\"," + move.command() + "],\"playerID\":" + player + "}},0,\"" + match + "\"," + player + "]");
    }
}
