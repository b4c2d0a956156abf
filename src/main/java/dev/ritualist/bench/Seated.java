package dev.ritualist.bench;

import static java.util.Objects.requireNonNull;

import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Json;
import io.vertx.core.Future;
import io.vertx.core.http.WebSocket;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A table on Ritualist. Its sockets take turns among the server's nodes. */
abstract class Seated extends Circle {
    static final List<String> PARTY = List.of("mira", "tobi", "oran", "suki", "wren");

    private final Venue venue;
    private final List<String> tokens = new ArrayList<>();
    private String spectatorsInvite = "";
    private @Nullable Tape tape;

    /** Opens the session and takes its seats, which blocks. */
    Seated(Load load, Venue venue, Map<String, Object> session) {
        super(load, SEATS + venue.spectators());
        this.venue = venue;
        Admitted gm = venue.remote().open(venue.hostKey(), session);
        tokens.add(gm.token());
        PARTY.forEach(name -> admit(requireNonNull(gm.invite()), name));
    }

    /** Reads one of the six seats' welcome or update, as far as choosing moves needs. */
    abstract void read(int seat, String message);

    abstract List<Move> moves();

    void recordOn(Tape tape) {
        this.tape = tape;
    }

    @Override
    Future<WebSocket> open(WebSocketClient client, int seat) {
        if (seat == SEATS) {
            admit(spectatorsInvite, "Spectator");
        }
        String hello = Json.write(Map.of("type", "hello", "token", tokens.get(Math.min(seat, SEATS))));
        return client.connect(venue.port(seat), Load.HOST, "/ws").onSuccess(socket -> socket.writeTextMessage(hello));
    }

    @Override
    boolean greet(int seat, WebSocket socket, WebSocketFrame frame) {
        if (seat == 0) {
            spectatorsInvite = Json.object(frame.binaryData().getBytes())
                    .at("/view/invites/spectators")
                    .asText();
        }
        if (seat < SEATS) {
            read(seat, frame.textData());
        }
        return true;
    }

    @Override
    boolean hear(int seat, WebSocket socket, WebSocketFrame frame) {
        String message = frame.textData();
        if (message.startsWith("{\"type\":\"refused\"")) {
            fail(message);
        }
        boolean update = message.startsWith("{\"type\":\"update\"");
        if (update && seat < SEATS) {
            read(seat, message);
            if (tape != null) {
                tape.heard(seat, message);
            }
        }
        return update;
    }

    @Override
    List<Move> next(boolean together) {
        List<Move> moves = together ? moves() : moves().subList(0, 1);
        if (tape != null) {
            tape.sent(moves);
        }
        return moves;
    }

    @Override
    void send(WebSocket socket, String id, Move move) {
        socket.writeTextMessage("{\"type\":\"submit\",\"id\":\"" + id + "\",\"command\":" + move.command() + "}");
    }

    private void admit(String invite, String name) {
        tokens.add(venue.remote().join(invite, name, true).token());
    }
}
