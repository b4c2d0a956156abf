package dev.ritualist.bench;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.bots.Remote;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Words;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.WebSocket;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketFrame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.LongStream;

/**
 * One table of six that performs Gate over and over: a GM who only listens, a leader and four assistants. To stay
 * cheaper than the server, it reads only the GM's updates, which have everyone's choices, and counts the others'.
 */
final class Circle {
    private static final List<String> PARTY = List.of("lia", "ari", "bo", "cy", "dee");
    private static final List<String> PREFERRED = List.of(
            "harmonize",
            "salvageRitual",
            "prepareTheArea",
            "gatherPower",
            "shapePower",
            "releasePower",
            "openTheWay",
            "pass");
    private static final String UPDATE = "{\"type\":\"update\",\"seq\":";
    private static final String SHEET = """
            {"action":"addCharacter","character":{"name":"%s","level":20,"skills":{"mysticism":{"bonus":%d,"ranks":20}},
             "saves":{"fortitude":15,"reflex":15,"will":18},"stamina":{"max":999},"hp":{"max":999},
             "rituals":{"gate":{"learned":6}}}}""";
    private static final String BEGIN = """
            {"action":"beginRitual","ritual":"gate","level":6,"leader":"lia","assistants":["ari","bo","cy","dee"]}""";

    private record Move(int seat, String command) {}

    private final List<Admitted> seats = new ArrayList<>();
    private final WebSocket[] sockets = new WebSocket[PARTY.size() + 1];
    private final long[] heard = new long[sockets.length];
    private final ObjectNode view = Json.PLAIN.createObjectNode();
    private final Deque<Move> setUp = new ArrayDeque<>();
    private final Promise<Void> seated = Promise.promise();
    private final Load load;
    private long delivered;
    private long awaited;
    private long sentAt;

    Circle(Load load, Remote remote, String hostKey) {
        this.load = load;
        seats.add(remote.open(hostKey, Map.of("system", "sf1e")));
        for (String name : PARTY) {
            seats.add(remote.join(requireNonNull(seats.get(0).invite()), name, true));
            setUp.add(new Move(seats.size() - 1, SHEET.formatted(Words.title(name), name.equals("lia") ? 22 : 20)));
        }
        delivered = seats.size();
        awaited = delivered;
    }

    /** Completes once all six are welcomed. */
    Future<Void> connect(WebSocketClient client, int port) {
        for (int seat = 0; seat < sockets.length; seat++) {
            int own = seat;
            client.connect(port, "127.0.0.1", "/ws").onFailure(seated::tryFail).onSuccess(socket -> {
                sockets[own] = socket;
                socket.frameHandler(frame -> hear(own, frame)).closeHandler(unused -> load.fail("A socket closed."));
                socket.writeTextMessage(Json.write(
                        Map.of("type", "hello", "token", seats.get(own).token())));
            });
        }
        return seated.future();
    }

    /** Sends the next moves, all at once or only the first, and gives how many. {@code due} is when they should go. */
    int act(boolean together, long due) {
        List<Move> moves = setUp.isEmpty() ? moves() : List.of(setUp.remove());
        sentAt = due;
        for (Move move : together ? moves : moves.subList(0, 1)) {
            awaited++;
            String id = Long.toUnsignedString(ThreadLocalRandom.current().nextLong(), 36);
            sockets[move.seat].writeTextMessage(
                    "{\"type\":\"submit\",\"id\":\"" + id + "\",\"command\":" + move.command + "}");
        }
        return (int) (awaited - delivered);
    }

    private List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (JsonNode actor : view.path("waiting").path("characters")) {
            JsonNode command = preferred(actor.asText());
            moves.add(new Move(PARTY.indexOf(actor.asText()) + 1, command.toString()));
            // Only the first to salvage may.
            if (command.path("action").asText().equals("salvageRitual")) {
                break;
            }
        }
        if (!moves.isEmpty()) {
            return moves;
        }
        if (view.path("waiting").path("gm").asBoolean()) {
            return List.of(new Move(0, "{\"action\":\"closeRound\"}"));
        }
        for (String id : PARTY) {
            if (view.path("character/" + id).path("stamina").path("current").asInt() < 500) {
                return List.of(new Move(0, "{\"action\":\"restParty\"}"));
            }
        }
        return List.of(new Move(1, BEGIN));
    }

    private JsonNode preferred(String actor) {
        JsonNode best = null;
        int bestRank = PREFERRED.size();
        for (JsonNode choice : view.path("choices")) {
            JsonNode command = choice.path("command");
            int rank = PREFERRED.indexOf(command.path("action").asText());
            boolean stepsAside = !actor.equals(PARTY.get(0))
                    && command.path("action").asText().equals("prepareTheArea");
            if (rank >= 0
                    && rank < bestRank
                    && !stepsAside
                    && command.path("actor").asText().equals(actor)) {
                best = command;
                bestRank = rank;
            }
        }
        return requireNonNull(best, () -> actor + " is awaited, with nothing to do");
    }

    private void hear(int seat, WebSocketFrame frame) {
        Buffer bytes = frame.binaryData();
        if (!frame.isText()) {
            return;
        }
        boolean update = bytes.length() > UPDATE.length()
                && bytes.getString(0, UPDATE.length()).equals(UPDATE);
        if (seat == 0 || !update) {
            read(seat, Json.object(bytes.getBytes()));
        }
        if (update) {
            load.received(seat, bytes);
            heard[seat]++;
            if (LongStream.of(heard).allMatch(seq -> seq > delivered)) {
                delivered++;
                load.delivered(this, sentAt, delivered == awaited);
            }
        }
    }

    private void read(int seat, ObjectNode message) {
        switch (message.path("type").asText()) {
            case "refused" -> load.fail(message.path("message").asText());
            case "welcome" -> {
                heard[seat] = message.path("seq").asLong();
                if (LongStream.of(heard).allMatch(seq -> seq > 0)) {
                    seated.tryComplete();
                }
            }
            default -> {}
        }
        if (seat == 0 && message.path("view") instanceof ObjectNode parts) {
            view.setAll(parts);
        }
    }
}
