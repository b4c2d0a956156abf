package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.Mangler;
import dev.ritualist.protocol.Admitted;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Seeded damage to HTTP requests and WebSocket frames. FUZZ_ROUNDS runs it for longer. */
class WireFuzzTest {
    private static final String[] PIECES = {
        "\r\n",
        "\r\n\r\n",
        "\0",
        "%",
        "%00",
        "%zz",
        "/../",
        "//",
        "?a=%",
        "?level=",
        "?as=",
        ";",
        ":",
        "[",
        "{",
        "\"",
        "\\ud800",
        "null",
        "-1",
        "99999999999999999999",
        "1e999",
        " ",
        "é",
        "\r\nTransfer-Encoding: chunked",
        "\r\nContent-Length: 5",
        "\r\nContent-Length: +5",
        "\r\nExpect: 100-continue",
        "\r\nUpgrade: h2c",
        "\r\nOrigin: //",
        "\r\nHost: [",
        "\r\nHost: a:99999",
        "\r\nX-Forwarded-For: ::%",
        "\r\nAccept-Encoding: gzip;q=x",
        "\r\nContent-Type: multipart/form-data",
        "\r\nContent-Encoding: gzip",
        "\r\nRange: bytes=9-1"
    };

    @RegisterExtension
    final Printed log = new Printed();

    @RegisterExtension
    final TestServer server = new TestServer()
            .withRealDice()
            .with("trustedProxies", "127.0.0.1")
            .with("openMode", Map.of("enabled", true));

    private final Random random = new Random(13);
    private final Mangler mangler = new Mangler(13, PIECES);
    private final List<String> secrets = new ArrayList<>(List.of(TestServer.HOST_KEY));

    @AfterEach
    void theLogHasNoTraceAndNoSecret() {
        assertThat(server.connect(open()).seq()).isEqualTo(1);
        assertThat(log.traces()).isEmpty();
        assertThat(log.toString()).doesNotContain(secrets);
    }

    private Admitted open() {
        Admitted seat = server.open(Map.of());
        secrets.addAll(List.of(seat.token(), seat.invite()));
        return seat;
    }

    @Test
    void anyRequestGetsAnAnswerOrAClose() {
        List<String[]> routes = new ArrayList<>(RouteRolesTest.routes());
        Stream.of("GET /", "HEAD /client.js", "GET /ws").forEach(route -> routes.add(new String[] {route, "", ""}));
        for (int round = 0; round < 10 * CommandFuzzTest.ROUNDS; round++) {
            Admitted seat = open();
            Collections.shuffle(routes, random);
            for (String[] route : routes) {
                String request = request(route, seat);
                try (RawSocket socket = new RawSocket(server.port()).write(request)) {
                    assertThat(socket.answerOrHangUp()).as(request).doesNotContain(" 500 ", "Exception", "\tat ");
                }
            }
        }
    }

    private String request(String[] route, Admitted seat) {
        String bearer = route[1].matches(".* 401 [24]0[^1] ?|.* 401 201") ? seat.token() : TestServer.HOST_KEY;
        int part = random.nextInt(4);
        String line = route[0].replace("{id}", seat.session())
                .replace("{system}", "sf1e")
                .replace("{seat}", "s2")
                .replace("{format}", "text");
        String body = route[2].replace('\'', '"').replace("BEARER", seat.invite());
        body = part == 0 ? mangler.mangle(body) : body;
        String head = line.equals("GET /ws")
                ? RawSocket.upgrade().strip()
                : (part == 1 ? line + mangler.mangle("") : line) + " HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer "
                        + bearer + "\r\nContent-Length: " + body.getBytes(UTF_8).length;
        return (part == 2 ? mangler.mangle(head) : head)
                + (part == 3 ? PIECES[PIECES.length - 1 - random.nextInt(14)] : "") + "\r\n\r\n" + body;
    }

    @Test
    void anyFrameGetsAnAnswerOrAClose() {
        List<String> messages = List.of(
                "{\"type\":\"submit\",\"id\":\"k\",\"command\":{\"action\":\"rollDice\",\"dice\":\"2d20kh1+4\",\"window\":0,\"faces\":[1]}}",
                "{\"type\":\"preview\",\"id\":\"k\",\"command\":{\"action\":\"rewind\",\"toSeq\":1}}",
                "{\"type\":\"history\",\"id\":\"k\",\"before\":2}",
                "{\"type\":\"replay\",\"id\":\"k\",\"before\":2}");
        String token = open().token();
        for (int round = 0; round < 60 * CommandFuzzTest.ROUNDS; round++) {
            try (RawSocket socket = RawSocket.upgraded(server.port())) {
                String hello = "{\"type\":\"hello\",\"token\":\"" + token + "\",\"since\":0}";
                String answer = socket.send(round % 4 == 0 ? mangler.mangle(hello) : hello)
                        .next();
                for (int sent = 0; sent < 10 && answer.contains("\"type\":\"") && round % 4 != 0; sent++) {
                    String message = messages.get(random.nextInt(messages.size()));
                    socket.send(
                            random.nextBoolean()
                                    ? mangler.mangle(message)
                                    : message.replaceFirst("\\d(?=[]}])", PIECES[17 + random.nextInt(4)]));
                    answer = Stream.generate(socket::next)
                            .filter(next -> !next.contains("\"type\":\"presence\""))
                            .findFirst()
                            .orElseThrow();
                    assertThat(answer).doesNotContain("\"fault\"", "Exception");
                }
                for (int frame = 0; frame < 3; frame++) {
                    byte[] noise = new byte[random.nextInt(4) == 0 ? 200 : random.nextInt(6)];
                    random.nextBytes(noise);
                    socket.write(
                            random.nextInt(5) == 0
                                    ? noise
                                    : RawSocket.frame(
                                            random.nextInt(256) & (random.nextInt(4) == 0 ? 0xff : 0x8b), noise));
                }
                socket.finish();
            }
        }
    }
}
