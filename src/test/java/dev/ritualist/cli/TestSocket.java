package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;

/**
 * A plain WebSocket that a test drives a message at a time. It keeps the view and the log from what it has read, and
 * checks that no {@code seq} is skipped. JSON may be written with single quotes.
 */
public final class TestSocket {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final long PATIENCE_SECONDS = 20;

    /** Every message read so far. A close reads as {@code {"type":"closed","code"}}. */
    public final List<JsonNode> heard = new ArrayList<>();

    public final List<String> said = new ArrayList<>();

    public final List<JsonNode> log = new ArrayList<>();
    private final BlockingQueue<JsonNode> unread = new LinkedBlockingQueue<>();
    private final ObjectNode view = Json.PLAIN.createObjectNode();
    private final WebSocket socket;
    private long seq;

    public TestSocket(int port) {
        this("ws://127.0.0.1:" + port + "/ws", HTTP);
    }

    public TestSocket(String url, SSLContext trust) {
        this(url, HttpClient.newBuilder().sslContext(trust).build());
    }

    private TestSocket(String url, HttpClient http) {
        socket = http.newWebSocketBuilder()
                .buildAsync(URI.create(url), new Listener())
                .join();
    }

    public static ObjectNode json(String singleQuoted) {
        return Json.object(singleQuoted.replace('\'', '"').getBytes(UTF_8));
    }

    public TestSocket hello(String token, Long since) {
        send(Json.PLAIN
                .createObjectNode()
                .put("type", "hello")
                .put("token", token)
                .put("since", since));
        assertThat(next().path("type").asText()).as("%s", heard).isEqualTo("welcome");
        return this;
    }

    public void send(Object message) {
        said.add(message instanceof String text ? text : Json.write(message));
        socket.sendText(said.get(said.size() - 1), true).join();
    }

    /** Sends a command without waiting for its answer. */
    public void post(String id, Object command) {
        send(Map.of("type", "submit", "id", id, "command", command instanceof String text ? json(text) : command));
    }

    /** The update, refusal or duplicate that answers an id. */
    public JsonNode answer(String id) {
        return until(message -> id.equals(message.path("id").textValue())
                || id.equals(message.at("/by/id").textValue()));
    }

    public JsonNode submit(Object command) {
        String id = UUID.randomUUID().toString();
        post(id, command);
        return answer(id);
    }

    /** Fails the test unless the command is accepted. */
    public JsonNode does(Object command) {
        JsonNode answer = submit(command);
        assertThat(answer.path("type").asText()).as("%s: %s", command, answer).isEqualTo("update");
        return answer;
    }

    /** The code that the command is refused with. */
    public String refusal(Object command) {
        return submit(command).path("code").asText("accepted");
    }

    public JsonNode next(String type) {
        return until(message -> message.path("type").asText().equals(type));
    }

    public int closeCode() {
        return next("closed").path("code").asInt();
    }

    /** Reads all that the session has decided so far. */
    public TestSocket catchUp() {
        send(Map.of("type", "preview", "id", "catch-up", "command", Map.of()));
        answer("catch-up");
        return this;
    }

    /** Reads until the view is as wanted. */
    public void await(Predicate<JsonNode> wanted) {
        while (!wanted.test(view)) {
            next();
        }
    }

    public JsonNode until(Predicate<JsonNode> wanted) {
        return Stream.generate(this::next).filter(wanted).findFirst().orElseThrow();
    }

    public JsonNode next() {
        try {
            JsonNode message = unread.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(message)
                    .as("a message after %s", heard.subList(Math.max(0, heard.size() - 2), heard.size()))
                    .isNotNull();
            take(message);
            return message;
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public JsonNode view() {
        return view;
    }

    public long seq() {
        return seq;
    }

    public List<String> texts() {
        return log.stream().map(event -> event.path("text").asText()).toList();
    }

    /** The listed command for an action. */
    public JsonNode choice(String action) {
        return view.path("choices")
                .valueStream()
                .map(choice -> choice.path("command"))
                .filter(command -> command.path("action").asText().equals(action))
                .findFirst()
                .orElseThrow(() -> new AssertionError(action + " is not among " + view.path("choices")));
    }

    /** Closes it as a tab that is shut does. */
    public void hangUp() {
        socket.sendClose(WebSocket.NORMAL_CLOSURE, "").join();
    }

    /** Cuts the connection with no goodbye. */
    public void drop() {
        socket.abort();
    }

    private void take(JsonNode message) {
        heard.add(message);
        String type = message.path("type").asText();
        if (type.equals("update")) {
            assertThat(message.path("seq").asLong()).isEqualTo(seq + 1);
        }
        if (type.equals("update") || type.equals("welcome")) {
            seq = message.path("seq").asLong();
            view.setAll((ObjectNode) message.path("view"));
            view.removeNulls();
            message.path("events").forEach(log::add);
        }
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                unread.add(Json.object(text.toString().getBytes(UTF_8)));
                text.setLength(0);
            }
            from.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
            unread.add(json("{'type':'closed'}").put("code", code).put("reason", reason));
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable error) {
            onClose(from, 1006, error.toString());
        }
    }
}
