package dev.ritualist.bots;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;

/** A Ritualist server, and the HTTP calls that get a client a seat on it. Each blocks, and throws {@link Refused}. */
public final class Remote {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Pattern ADDRESS =
            Pattern.compile("(?:(http|ws)(s?)://)?([\\w.:\\[\\]-]+(?:/[\\w.~-]+)*?)(?:/ws)?/?(?:#.*)?");

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(PATIENCE)
            .build();
    private final URI base;

    /** Takes the page's address, an invite link or the socket's address. */
    public Remote(String url) {
        Matcher address = ADDRESS.matcher(url.strip());
        if (!address.matches()) {
            throw new Refused("invalid", Words.quote(url) + " is not an address such as http://localhost:8642.");
        }
        base = URI.create("http" + requireNonNullElse(address.group(2), "") + "://" + address.group(3) + "/");
    }

    public Admitted open(String hostKey, Map<String, Object> session) {
        return admitted(call("POST", "api/sessions", hostKey, session));
    }

    public Admitted join(String invite, String name, boolean bot) {
        return admitted(call("POST", "api/join", "", Map.of("invite", invite, "name", name, "bot", bot)));
    }

    public JsonNode call(String method, String path, String bearer, Object body) {
        HttpRequest request = HttpRequest.newBuilder(base.resolve(path))
                .timeout(PATIENCE)
                .header("Authorization", "Bearer " + bearer)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(Json.write(body)))
                .build();
        try {
            HttpResponse<byte[]> response = http.send(request, HttpResponse.BodyHandlers.ofByteArray());
            JsonNode reply = Json.PLAIN.readTree(response.body());
            if (response.statusCode() >= 300) {
                throw new Refused(
                        reply.path("code").asText(),
                        reply.path("message").asText("HTTP " + response.statusCode() + "."));
            }
            return reply;
        } catch (SSLException e) {
            throw new Refused("unavailable", "TLS with " + base + " failed: " + e.getMessage() + ".");
        } catch (IOException e) {
            throw new Refused("unavailable", "No Ritualist server answers at " + base + ".");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    String socketUrl() {
        return "ws" + base.resolve("ws").toString().substring("http".length());
    }

    private static Admitted admitted(JsonNode reply) {
        return new Admitted(
                reply.path("session").asText(),
                reply.path("seat").asText(),
                reply.path("token").asText(),
                reply.path("invite").textValue());
    }
}
