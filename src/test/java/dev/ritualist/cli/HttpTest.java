package dev.ritualist.cli;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Json;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.UpgradeRejectedException;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketClientOptions;
import io.vertx.core.http.WebSocketConnectOptions;
import io.vertx.junit5.VertxExtension;
import io.vertx.junit5.VertxTestContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(VertxExtension.class)
class HttpTest {
    @RegisterExtension
    final TestServer server = new TestServer().with("publicUrl", "https://games.example/rituals/");

    private HttpClient http;
    private WebSocketClient sockets;

    @BeforeEach
    void connect(Vertx vertx) {
        http = vertx.createHttpClient();
        sockets = vertx.createWebSocketClient(new WebSocketClientOptions().setMaxFrameSize(1 << 20));
    }

    private HttpClientResponse ask(HttpMethod method, String path, Map<String, String> headers, String body) {
        return http.request(method, server.port(), "127.0.0.1", path)
                .compose(request -> {
                    headers.forEach(request::putHeader);
                    return request.send(body)
                            .compose(response -> response.body().map(response));
                })
                .await();
    }

    private WebSocketConnectOptions socket() {
        return new WebSocketConnectOptions()
                .setHost("127.0.0.1")
                .setPort(server.port())
                .setURI("/ws");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET  | /health         |                                 | 200
            POST | /api/sessions   | {"system":"sf1e"}               | 201
            POST | /api/sessions   | {"system":"sf1e","name":"50%"}  | 201
            POST | /api/sessions   | {"system":                      | 400
            POST | /api/sessions   |                                 | 400
            POST | /api/join       | {"invite":"NOPE","name":"Ari"}  | 404
            POST | /api/qr         | {"text":"x"}                    | 401
            GET  | /api/nothing    |                                 | 404
            POST | /api/nothing    |                                 | 404
            GET  | /api/join       |                                 | 405
            GET  | /ws             |                                 | 400
            GET  | /../config.json |                                 | 404
            GET  | /%zz            |                                 | 400
            """)
    void everyAnswerIsJsonWithAFittingStatus(String method, String path, String body, int status) {
        Map<String, String> likeCurl = Map.of(
                "Authorization", "Bearer " + TestServer.HOST_KEY, "Content-Type", "application/x-www-form-urlencoded");
        HttpClientResponse response = ask(HttpMethod.valueOf(method), path, likeCurl, requireNonNullElse(body, ""));
        JsonNode answer = Json.object(response.body().await().getBytes());
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(answer.has("code") && answer.has("message")).isEqualTo(status >= 400);
    }

    @Test
    void aHugeBodyIsRefused() {
        assertThat(ask(HttpMethod.POST, "/api/join", Map.of(), " ".repeat(70_000))
                        .statusCode())
                .isEqualTo(413);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/",
                "/client.js",
                "/main.js",
                "/page.css",
                "/legal/preact.txt",
                "/legal/htm.txt",
                "/legal/OGL.txt",
                "/legal/NOTICE.txt"
            })
    void thePageIsServedAndCheckedForChangesOnEachLoad(String path) {
        HttpClientResponse first = ask(HttpMethod.GET, path, Map.of(), "");
        assertThat(first.statusCode()).isEqualTo(200);
        assertThat(first.getHeader("Cache-Control")).isEqualTo("no-cache");
        assertThat(ask(HttpMethod.GET, path, Map.of("If-None-Match", first.getHeader("ETag")), "")
                        .statusCode())
                .isEqualTo(304);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/main.js", "/chunk.js", "/games.js", "/page.css"})
    void aBundleIsTheSameCompressedOrNot(String path) throws IOException {
        HttpClientResponse packed = ask(HttpMethod.GET, path, Map.of("Accept-Encoding", "gzip, deflate"), "");
        HttpClientResponse plain = ask(HttpMethod.GET, path, Map.of(), "");

        assertThat(packed.getHeader("Content-Encoding")).isEqualTo("gzip");
        assertThat(packed.getHeader("Content-Type")).isEqualTo(plain.getHeader("Content-Type"));
        assertThat(new GZIPInputStream(
                        new ByteArrayInputStream(packed.body().await().getBytes())))
                .hasBinaryContent(plain.body().await().getBytes());
    }

    @ParameterizedTest
    @CsvSource({
        "http://127.0.0.1:PORT,101",
        "https://games.example,101",
        "https://elsewhere.example,403",
        "http://127.0.0.1:1,403",
        "null,403"
    })
    void onlyOurOwnPagesMayOpenASocket(String origin, int status) {
        assertThat(sockets.connect(socket().addHeader("Origin", origin.replace("PORT", "" + server.port())))
                        .map(101)
                        .otherwise(failure -> ((UpgradeRejectedException) failure).getStatus())
                        .await())
                .isEqualTo(status);
    }

    @Test
    void oneFrameOverTheLimitClosesTheSocketAsTooBig(VertxTestContext test) {
        sockets.connect(socket()).onComplete(test.succeeding(socket -> {
            socket.closeHandler(unused -> test.verify(
                            () -> assertThat(socket.closeStatusCode()).isEqualTo((short) 1009))
                    .completeNow());
            socket.writeFinalTextFrame("x".repeat(Closing.LONGEST_MESSAGE + 1));
        }));
    }

    @Test
    void aQrCodeReadsBackAsItsLink() throws Exception {
        String link = "https://games.example/rituals/#join=ABCD-EFGH-JKMN";
        JsonNode code =
                server.remote().call("POST", "api/qr", server.open(Map.of()).token(), Map.of("text", link));
        int border = 4;
        BitMatrix modules = new BitMatrix(code.path("size").asInt() - 2 * border);
        Pattern.compile("M(\\d+) (\\d+)")
                .matcher(code.path("path").asText())
                .results()
                .forEach(dark -> modules.set(
                        Integer.parseInt(dark.group(1)) - border, Integer.parseInt(dark.group(2)) - border));
        assertThat(new Decoder().decode(modules).getText()).isEqualTo(link);
    }
}
