package dev.ritualist.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refused;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.VerticleBase;
import io.vertx.core.http.WebSocket;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketClientOptions;
import io.vertx.core.http.WebSocketConnectOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A seat over the public protocol. It keeps the view, resumes after a drop and sends again what was not answered.
 * Deploy it as a verticle; its listener runs on its event loop, and only there may it be used.
 */
public final class Client extends VerticleBase {
    private static final int LONGEST_MESSAGE = 64 * 1024 * 1024;
    private static final long FIRST_RETRY_MILLIS = 100;
    private static final long SLOWEST_RETRY_MILLIS = 3000;

    /** The server pings more often than this, so a link this quiet is dead. */
    private static final int SILENT_SECONDS = 45;

    @FunctionalInterface
    public interface Listener {
        /** Runs after each welcome and update, with its events, and again when an answer comes after them. */
        void changed(Client client, JsonNode events);
    }

    private record Unanswered(String message, long seq, Promise<Long> answer) {}

    private final Map<String, Unanswered> unanswered = new LinkedHashMap<>();
    private final ObjectNode view = Json.PLAIN.createObjectNode();
    private final Promise<String> ended = Promise.promise();
    private final Remote remote;
    private final Admitted seat;
    private final Listener listener;
    private @Nullable WebSocketClient sockets;
    private @Nullable WebSocket welcomed;
    private long seq;
    private long retryMillis = FIRST_RETRY_MILLIS;

    public Client(Remote remote, Admitted seat, Listener listener) {
        this.remote = remote;
        this.seat = seat;
        this.listener = listener;
    }

    @Override
    public Future<?> start() {
        sockets = vertx.createWebSocketClient(new WebSocketClientOptions()
                .setMaxFrameSize(LONGEST_MESSAGE)
                .setMaxMessageSize(LONGEST_MESSAGE)
                .setReadIdleTimeout(SILENT_SECONDS)
                .setClosingTimeout(1));
        connect();
        return Future.succeededFuture();
    }

    @Override
    public Future<?> stop() {
        ended.tryComplete("The client was stopped.");
        return Future.succeededFuture();
    }

    public String seat() {
        return seat.seat();
    }

    public long seq() {
        return seq;
    }

    public JsonNode view() {
        return view;
    }

    /** The first command listed for an action. */
    public Optional<JsonNode> choice(String action) {
        return view.path("choices")
                .valueStream()
                .map(choice -> choice.path("command"))
                .filter(command -> command.path("action").asText().equals(action))
                .findFirst();
    }

    public boolean isAwaitingAnswer() {
        return !unanswered.isEmpty();
    }

    /** Completes, with the reason, once the seat is gone for good. */
    public Future<String> ended() {
        return ended.future();
    }

    /** Completes with the change's {@code seq}, or fails with {@link Refused}. */
    public Future<Long> submit(Object command) {
        String id = UUID.randomUUID().toString();
        Unanswered sent = new Unanswered(
                Json.write(Map.of("type", "submit", "id", id, "command", command)), seq, Promise.promise());
        unanswered.put(id, sent);
        send(id);
        return sent.answer.future();
    }

    private void connect() {
        requireNonNull(sockets)
                .connect(new WebSocketConnectOptions()
                        .setAbsoluteURI(remote.socketUrl())
                        .setAllowOriginHeader(false))
                .onFailure(failure -> reconnect())
                .onSuccess(socket -> {
                    socket.textMessageHandler(text -> hear(socket, Json.object(text.getBytes(UTF_8))))
                            .exceptionHandler(failure -> socket.close())
                            .closeHandler(unused -> closed(socket));
                    ObjectNode hello =
                            Json.PLAIN.createObjectNode().put("type", "hello").put("token", seat.token());
                    socket.writeTextMessage((seq == 0 ? hello : hello.put("since", seq)).toString());
                });
    }

    private void closed(WebSocket socket) {
        welcomed = null;
        Short code = socket.closeStatusCode();
        if (code != null && Closing.isFinal(code)) {
            ended.tryComplete(socket.closeReason());
            unanswered.values().forEach(sent -> sent.answer.fail(new Refused("unauthorized", socket.closeReason())));
            unanswered.clear();
        } else {
            reconnect();
        }
    }

    private void reconnect() {
        if (!ended.future().isComplete()) {
            vertx.setTimer(retryMillis, timer -> connect());
            retryMillis = Math.min(2 * retryMillis, SLOWEST_RETRY_MILLIS);
        }
    }

    private void hear(WebSocket socket, ObjectNode message) {
        switch (message.path("type").asText()) {
            case "welcome" -> {
                welcomed = socket;
                retryMillis = FIRST_RETRY_MILLIS;
                view.removeAll();
                List.copyOf(unanswered.keySet()).forEach(this::send);
                apply(message);
            }
            case "update" -> apply(message);
            case "duplicate" ->
                accepted(message.path("id").asText(), message.path("seq").asLong());
            case "refused" ->
                refused(
                        message.path("id").asText(),
                        message.path("code").asText(),
                        message.path("message").asText());
            default -> {}
        }
    }

    private void apply(ObjectNode message) {
        seq = message.path("seq").asLong();
        message.path("view").properties().forEach(part -> view.set(part.getKey(), part.getValue()));
        view.removeNulls();
        Unanswered sent = unanswered.remove(message.path("by").path("id").asText());
        listener.changed(this, message.path("events"));
        if (sent != null) {
            sent.answer.complete(seq);
        }
    }

    private void accepted(String id, long atSeq) {
        Unanswered sent = unanswered.remove(id);
        if (sent != null) {
            answered();
            sent.answer.complete(atSeq);
        }
    }

    private void refused(String id, String code, String message) {
        if (code.equals("unavailable") || code.equals("rate-limited")) {
            vertx.setTimer(1000, timer -> send(id));
        } else if (unanswered.containsKey(id)) {
            Unanswered sent = unanswered.remove(id);
            // With nothing changed since, the listener would only send the same again.
            if (seq > sent.seq) {
                answered();
            }
            sent.answer.fail(new Refused(code, message));
        }
    }

    /** The listener may have held back during the updates that came while it was waiting. */
    private void answered() {
        listener.changed(this, Json.PLAIN.createArrayNode());
    }

    private void send(String id) {
        Unanswered sent = unanswered.get(id);
        if (welcomed != null && sent != null) {
            welcomed.writeTextMessage(sent.message);
        }
    }
}
