package dev.ritualist.soak;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/** A seat that keeps a few commands in flight, and sends again after each kill whatever was not answered. */
final class Player {
    private static final int IN_FLIGHT = 4;

    private final Map<String, Object> unanswered = new LinkedHashMap<>();
    private final ObjectNode view = Json.PLAIN.createObjectNode();
    private final Admitted seat;
    private final Witness witness;
    private final Random random;

    private Consumer<Object> socket = message -> {};
    private boolean playing;
    private boolean seated;
    private long seq;
    private long announced;
    private int sent;

    Player(Admitted seat, Witness witness, Random random) {
        this.seat = seat;
        this.witness = witness;
        this.random = random;
    }

    void greet(boolean playing, Consumer<Object> socket) {
        this.playing = playing;
        this.socket = socket;
        seated = false;
        announced = witness.latest();
        socket.accept(Map.of("type", "hello", "token", seat.token(), "since", seq));
    }

    boolean isSeated() {
        return seated;
    }

    boolean isSettled() {
        return seated && unanswered.isEmpty();
    }

    /** Whether the message answered a command. */
    boolean hear(ObjectNode message) {
        String id = message.path("id").asText(message.at("/by/id").asText());
        long at = message.path("seq").asLong();
        switch (message.path("type").asText()) {
            case "welcome" -> welcome(at, message.path("view"));
            case "update" -> {
                witness.require(at == seq + 1, "a seat got change " + at + " after " + seq);
                witness.told(id, at);
                show(at, message.path("view"));
            }
            case "duplicate" -> witness.duplicate(id, at);
            case "refused" -> witness.refused(id, message.path("code").asText());
            default -> {}
        }
        boolean answered = unanswered.remove(id) != null;
        while (playing && seated && unanswered.size() < IN_FLIGHT) {
            String next = seat.seat() + "-" + sent++;
            unanswered.put(next, command());
            send(next);
        }
        return answered;
    }

    private void welcome(long at, JsonNode whole) {
        witness.require(at >= announced, "change " + announced + " was announced, but only " + at + " survived");
        witness.require(
                at != seq || whole.equals(view), "a seat's view of change " + at + " was different after a kill");
        view.removeAll();
        show(at, whole);
        seated = true;
        witness.resending(unanswered.size());
        unanswered.keySet().forEach(this::send);
    }

    private void show(long at, JsonNode parts) {
        seq = at;
        parts.properties().forEach(part -> view.set(part.getKey(), part.getValue()));
        view.removeNulls();
    }

    /** A move that is sent twice is mostly too late the second time. A free roll never is, so it would show. */
    private Object command() {
        JsonNode choices = view.path("choices");
        return choices.isEmpty() || random.nextInt(4) == 0
                ? Map.of("action", "rollDice", "dice", "4d100")
                : choices.path(random.nextInt(choices.size())).path("command");
    }

    private void send(String id) {
        socket.accept(Map.of("type", "submit", "id", id, "command", requireNonNull(unanswered.get(id))));
    }
}
