package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Json;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StoppingTest {
    private static final String UPGRADE = """
            GET /ws HTTP/1.1
            Connection: Upgrade
            Upgrade: websocket
            Sec-WebSocket-Version: 13
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==
            """;

    @RegisterExtension
    final TestServer server = new TestServer();

    @Test
    void h5SigtermEndsTheServerThoughItsPeersAreSilentAndEachCommandCanBeSentAgain() throws Exception {
        Admitted gm = server.open(Map.of());
        server.stop();
        try (Launched process = Launched.inPlaceOf(server)) {
            int port = process.port();
            try (Socket silent = ask(port, UPGRADE);
                    Socket unfinished = ask(port, "POST /api/join HTTP/1.1\nContent-Length: 99\n")) {
                assertThat(status(silent)).contains("101");
                TestSocket tab = new TestSocket(port).hello(gm.token(), null);
                IntStream.range(0, 32).forEach(number -> say(tab, number));
                tab.answer("k0");
                process.terminate();

                assertThat(tab.closeCode()).isEqualTo(1012);
                assertThat(process.exitsWithin(5)).isTrue();
                assertThat(status(unfinished)).isNull();
            }
            assertThat(process.lines()).noneMatch(line -> line.contains("Exception"));
        }
        assertThat(server.data().resolve("journal.db-wal"))
                .as("left by an unclean stop")
                .doesNotExist();

        server.start();
        TestSocket tab = server.connect(gm);
        IntStream.range(0, 32).forEach(number -> say(tab, number));
        assertThat(tab.catchUp().texts())
                .filteredOn(text -> text.contains("Line "))
                .hasSize(32)
                .doesNotHaveDuplicates();
    }

    /** A join has no id to send again, so it must be answered. */
    @Test
    void aRequestUnderWayIsStillAnswered() throws Exception {
        Admitted gm = server.open(Map.of());
        server.join(gm, "Ari");
        String body = Json.write(Map.of("invite", gm.invite(), "name", "Bo"));
        TestSocket tab = server.connect(gm);
        try (Socket joining = ask(
                server.port(),
                "GET /health HTTP/1.1\n\nPOST /api/join HTTP/1.1\nContent-Length: " + body.length() + "\n")) {
            BufferedReader replies = new BufferedReader(new InputStreamReader(joining.getInputStream(), UTF_8));
            assertThat(replies.readLine()).contains("200");
            CompletableFuture<Void> stopped = CompletableFuture.runAsync(server::stop);
            assertThat(tab.closeCode()).isEqualTo(1012);

            joining.getOutputStream().write(body.getBytes(UTF_8));
            assertThat(replies.lines()).anyMatch(line -> line.contains("201 Created"));
            stopped.join();
        }
    }

    @Test
    void h5SigtermEndsABotThoughItsServerIsSilent(@TempDir Path folder) throws Exception {
        Vertx vertx = Server.vertx(1);
        CompletableFuture<Void> connected = new CompletableFuture<>();
        CompletableFuture<Void> over = new CompletableFuture<>();
        HttpServer mute = vertx.createHttpServer()
                .requestHandler(join -> join.response().end("{\"session\":\"a\",\"seat\":\"s2\",\"token\":\"t\"}"))
                .webSocketHandler(socket -> socket.textMessageHandler(hello -> {
                    connected.complete(null);
                    // With its one event loop held, it does not even answer a closing.
                    over.join();
                }))
                .listen(0, "127.0.0.1")
                .await();
        try (Launched bot = new Launched(folder, "bot", "--url", "127.0.0.1:" + mute.actualPort(), "--invite", "any")) {
            connected.get();
            bot.terminate();
            assertThat(bot.exitsWithin(5)).isTrue();
        } finally {
            over.complete(null);
            vertx.close();
        }
    }

    private static void say(TestSocket tab, int number) {
        tab.post("k" + number, Map.of("action", "say", "text", "Line " + number));
    }

    /** Sends the head of each request, and then nothing. */
    private static Socket ask(int port, String heads) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
        String whole = heads.replace("HTTP/1.1\n", "HTTP/1.1\nHost: 127.0.0.1\n") + "\n";
        socket.getOutputStream().write(whole.replace("\n", "\r\n").getBytes(UTF_8));
        return socket;
    }

    private static String status(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }
}
