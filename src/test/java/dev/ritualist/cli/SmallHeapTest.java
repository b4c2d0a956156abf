package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Closing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each way of asking too much, against a server that exits if it runs out of memory, while a table plays on. With
 * FULL_SIZE set, the heap is 256 MB and the crowds are as large as the default limits let them be.
 */
class SmallHeapTest {
    private static final boolean FULL = System.getenv("FULL_SIZE") != null;
    private static final int HEAP_MB = FULL ? 256 : 64;
    private static final int LARGEST_FILE = HEAP_MB / 32 * 1024 * 1024;
    private static final Map<String, String> SPEECH = Map.of("action", "say", "text", "🜁".repeat(2000));

    private static Watched server;
    private static TestSocket bystander;

    private final List<RawSocket> crowd = new ArrayList<>();

    static boolean isFull() {
        return FULL;
    }

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        server = new Watched(
                folder, HEAP_MB, Map.of("LIMITS_COMMANDS_PER_SECOND", "1000000", "TRUSTED_PROXIES", "127.0.0.1"));
        bystander = server.connect(server.open(Map.of()));
    }

    @AfterEach
    void playGoesOn() {
        bystander.does("{'action':'say','text':'Still here'}");
        assertThat(server.connect(server.join(server.open(Map.of()).invite())).seq())
                .isEqualTo(2);
        crowd.forEach(RawSocket::close);
    }

    @AfterAll
    static void nothingWasLogged() {
        assertThat(server.log()).doesNotContain("Exception", "Error", "ERROR");
    }

    private static int size(int full, int small) {
        return FULL ? full : small;
    }

    private List<RawSocket> gather(int count, Supplier<RawSocket> one) {
        List<RawSocket> some = Stream.generate(one).limit(count).toList();
        crowd.addAll(some);
        return some;
    }

    private static String spectators(TestSocket gm) {
        return server.join(gm.view().at("/invites/spectators").asText()).token();
    }

    /** Fills a session's history to about so many bytes. */
    private static TestSocket talk(Admitted seat, int bytes) {
        TestSocket gm = server.connect(seat);
        IntStream.range(0, bytes / 8200).forEach(line -> gm.does(SPEECH));
        return gm;
    }

    private static Map<String, Long> count(String what, Stream<String> outcomes) {
        Map<String, Long> counts =
                outcomes.collect(Collectors.groupingBy(outcome -> outcome, TreeMap::new, Collectors.counting()));
        if (FULL) {
            System.out.println(what + ": " + counts);
        }
        return counts;
    }

    private static Map<String, Long> atOnce(int times, IntFunction<String> token, String request, String body) {
        List<CompletableFuture<String>> replies = IntStream.range(0, times)
                .mapToObj(time -> Reply.later(server.port, request, token.apply(time), body)
                        .handle((reply, cut) -> reply == null ? RawSocket.CUT : reply.outcome()))
                .toList();
        return count(request, replies.stream().map(CompletableFuture::join));
    }

    /** Tables of six, from two addresses. */
    @Test
    @Tag("fullSize")
    void everySocketThatTheServerTakesAndThenIdleConnections() {
        List<String> answers = new ArrayList<>();
        for (int table = 0; table < 2060; table++) {
            String token = server.open(Map.of("sample", true)).token();
            String address = table < 1700 ? "192.0.2.1" : "192.0.2.2";
            gather(
                            6,
                            () -> RawSocket.upgraded(server.port, "X-Forwarded-For: " + address)
                                    .hello(token, null))
                    .forEach(socket -> answers.add(socket.next().replaceAll("(?s)\\{.*", "welcome")));
            if (table % 100 == 0) {
                crowd.forEach(RawSocket::pong);
            }
        }
        assertThat(count("sockets", answers.stream()))
                .containsKeys(
                        "closed 1013 " + Closing.ADDRESS_FULL.reason(), "closed 1013 " + Closing.SERVER_FULL.reason());
        crowd.forEach(RawSocket::pong);
        System.out.println(server.census().replaceAll("(?s).*\nTotal", "Total"));
        assertThat(gather(4000, () -> new RawSocket(server.port).write("GET /"))
                        .get(0)
                        .head())
                .isEqualTo(RawSocket.CUT);
        assertThat(crowd.get(0).send("{\"type\":\"ping\"}").until("pong")).contains("pong");
        assertThat(new RawSocket(server.port)
                        .write("GET /health HTTP/1.1\r\nHost: here\r\n\r\n")
                        .head())
                .startsWith("HTTP/1.1 200");
        crowd.subList(0, 600).forEach(RawSocket::close);
    }

    @Test
    void spectatorsWhoAllStopReading() {
        Admitted seat = server.open(Map.of());
        String token = spectators(server.connect(seat));
        List<RawSocket> stalled = gather(size(2000, 100), () -> RawSocket.seated(server.port, token));
        TestSocket gm = server.connect(seat);
        for (int burst = 0; burst < 6; burst++) {
            for (int line = 1; line <= 16; line++) {
                gm.post(burst + "." + line, Map.of("action", "say", "text", "é".repeat(1900)));
            }
            gm.answer(burst + ".16");
        }
        gm.does("{'action':'say','text':'The end'}");
        assertThat(count(
                        "stalled",
                        stalled.stream()
                                .map(socket -> socket.until("The end"))
                                .map(last -> RawSocket.isEnd(last) ? last : "caught up")))
                .containsKey(RawSocket.CUT);
    }

    @Test
    void messagesThatAreNeverFinished() {
        byte[] most = Arrays.copyOf(
                RawSocket.frame(RawSocket.TEXT, new byte[Closing.LONGEST_MESSAGE]), Closing.LONGEST_MESSAGE);
        assertThat(gather(size(3000, 400), () -> RawSocket.upgraded(server.port).write(most))
                        .get(0)
                        .end())
                .matches("cut|closed 4400.*");
    }

    @Test
    void floodsOfTheHeaviestMessages() {
        String message = "{\"type\":\"submit\",\"id\":\"k\",\"command\":{\"action\":\"say\",\"text\":["
                + "{},".repeat(85_000) + "{}]}}";
        String token = spectators(server.connect(server.open(Map.of())));
        List<RawSocket> senders = gather(size(100, 10), () -> RawSocket.seated(server.port, token));
        IntStream.range(0, size(10, 3)).forEach(round -> senders.forEach(socket -> socket.send(message)));
        assertThat(count(
                        "heavy",
                        senders.stream()
                                .map(socket -> socket.until("refused").replaceAll(".*\"code\":\"([^\"]*).*", "$1"))))
                .containsKey("invalid");
    }

    @Test
    @Tag("fullSize")
    void aFloodOfPingsWhoseAnswersAreNeverRead() {
        byte[] pings = new String(RawSocket.frame(RawSocket.TEXT, "{\"type\":\"ping\"}".getBytes(UTF_8)), ISO_8859_1)
                .repeat(60_000)
                .getBytes(ISO_8859_1);
        String token = server.open(Map.of()).token();
        List<RawSocket> senders = gather(
                40, () -> RawSocket.seated(server.port, token).write(pings).send("{}"));
        assertThat(count("pings", senders.stream().map(socket -> socket.until("refused"))))
                .containsKey(RawSocket.CUT);
    }

    @Test
    void pagesAskedForAndNeverRead() {
        String requests = "GET /api/systems HTTP/1.1\r\nHost: here\r\n\r\n".repeat(500);
        List<RawSocket> askers = gather(size(300, 10), () -> new RawSocket(server.port).write(requests));
        assertThat(askers.get(0).head()).matches("(?s)HTTP/1.1 200.*|cut");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{},", "\"a\",", "\"\\u0101aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\","})
    void theHeaviestFilesAllAtOnce(String piece) {
        String file = "{\"items\":[" + piece.repeat(LARGEST_FILE / piece.length() - 10) + "0]}";
        String token = server.open(Map.of()).token();
        assertThat(atOnce(size(40, 8), time -> token, "POST /api/import", file))
                .containsKey("400 unreadable")
                .doesNotContainKey("500 fault");
        assertThat(atOnce(size(40, 8), time -> Watched.HOST_KEY, "POST /api/sessions/import", file))
                .containsKey("400 invalid");
        assertThat(server.ask("POST /api/import", token, file + " ".repeat(1000))
                        .text())
                .contains("at most " + HEAP_MB / 32 + " MB");
    }

    @Test
    void theLongestSessionsExportedAndResumedByManyAtOnce() {
        Admitted seat = server.open(Map.of());
        TestSocket gm = talk(seat, LARGEST_FILE * 9 / 10);
        String file = server.ask("GET /api/export", seat.token(), "").text();
        assertThat(server.ask("POST /api/sessions/import", Watched.HOST_KEY, file)
                        .status())
                .isEqualTo(201);
        assertThat(atOnce(size(50, 10), time -> seat.token(), "GET /api/export", ""))
                .containsKey("200")
                .doesNotContainKey("500 fault");
        assertThat(atOnce(size(50, 5), time -> seat.token(), "GET /api/log/markdown", ""))
                .containsKey("200");
        String token = spectators(gm);
        List<RawSocket> resuming =
                gather(size(300, 20), () -> RawSocket.upgraded(server.port).hello(token, 0L));
        assertThat(count(
                        "welcomes",
                        resuming.stream().map(socket -> socket.next().length() > 100_000 ? "came" : RawSocket.CUT)))
                .containsKey("came");
        talk(seat, LARGEST_FILE / 5);
        assertThat(server.ask("GET /api/export", seat.token(), "").outcome()).isEqualTo("413 too-large");
        assertThat(new TestSocket(server.port)
                        .hello(seat.token(), 0L)
                        .heard
                        .get(0)
                        .path("from")
                        .asInt())
                .isGreaterThan(1);
    }

    @Test
    void bodiesThatStopShortAndSocketsThatSayNothing() {
        String join = "POST /api/join HTTP/1.1\r\nHost: here\r\nContent-Length: 65000\r\n\r\n" + " ".repeat(60_000);
        List<RawSocket> slow = gather(size(5000, 300), () -> new RawSocket(server.port).write(join));
        List<RawSocket> silent = gather(size(2000, 20), () -> RawSocket.upgraded(server.port));
        server.join(server.open(Map.of()).invite());
        assertThat(count(
                        "slow bodies", slow.stream().map(socket -> socket.head().substring(0, 12))))
                .containsOnlyKeys("HTTP/1.1 408", "HTTP/1.1 429");
        assertThat(count("silent", silent.stream().map(RawSocket::end)))
                .containsOnlyKeys("closed 4400 " + Closing.NO_HELLO.reason());
    }
}
