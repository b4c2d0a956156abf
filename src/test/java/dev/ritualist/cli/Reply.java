package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** What an HTTP call came to, refused or not. */
public record Reply(int status, HttpHeaders headers, String text) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    static Reply to(int port, String request, String bearer, Object body, String... headers) {
        return later(port, request, bearer, body, headers).join();
    }

    static CompletableFuture<Reply> later(int port, String request, String bearer, Object body, String... headers) {
        String[] words = request.split(" ", 2);
        HttpRequest.Builder asked = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + words[1]))
                .timeout(Duration.ofSeconds(60))
                .header("Authorization", "Bearer " + bearer)
                .method(
                        words[0],
                        HttpRequest.BodyPublishers.ofString(body instanceof String text ? text : Json.write(body)));
        return HTTP.sendAsync(
                        (headers.length == 0 ? asked : asked.headers(headers)).build(),
                        HttpResponse.BodyHandlers.ofString())
                .thenApply(response -> new Reply(response.statusCode(), response.headers(), response.body()));
    }

    public JsonNode json() {
        try {
            return Json.PLAIN.readTree(text);
        } catch (JsonProcessingException e) {
            throw new AssertionError(text, e);
        }
    }

    /** The status, and the code if it is a refusal: "201", or "409 full". */
    public String outcome() {
        return status < 400
                ? Integer.toString(status)
                : status + " " + json().path("code").asText();
    }

    public Admitted seat() {
        assertThat(status).as(text).isEqualTo(201);
        return Json.read(json(), Admitted.class);
    }
}
