package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Json;
import dev.ritualist.table.Ward;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    @RegisterExtension
    final TestServer another = new TestServer();

    private Party party;

    /** A ritual with a rewound miss, a secret roll and some private talk in it. */
    @BeforeEach
    void play() {
        party = new Party(server);
        server.dice.willShow(2, 19, 6, 20);
        party.lia.does(Ward.act("gatherPower", "lia"));
        party.gm.does("{'action':'undo'}");
        party.gm.does("{'action':'harmonize','actor':'ari','secret':true}");
        party.ari.does("{'action':'say','text':'WHISPERED','to':'s4'}");
        party.ari.does("{'action':'note','text':'JOTTED'}");
        party.gm.does("{'action':'note','text':'PLOTTED'}");
        Stream.of("gatherPower", "sacrifice", "releasePower").forEach(step -> party.lia.does(Ward.act(step, "lia")));
    }

    private static String send(HttpRequest.Builder request, String bearer) {
        return HttpClient.newHttpClient()
                .sendAsync(
                        request.header("Authorization", "Bearer " + bearer).build(),
                        HttpResponse.BodyHandlers.ofString())
                .join()
                .body();
    }

    private String get(String path, Admitted seat) {
        return send(HttpRequest.newBuilder(URI.create(server.url() + path)), seat.token());
    }

    private JsonNode open(String file) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(another.url() + "api/sessions/import"))
                .expectContinue(true)
                .POST(HttpRequest.BodyPublishers.ofString(file));
        return Json.object(send(request, TestServer.HOST_KEY).getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"markdown", "bbcode", "text"})
    void eachLogHasWhatItsReaderSawAndNoMore(String format) {
        String log = "api/log/" + format;
        assertThat(get(log, party.gmSeat)).contains("PLOTTED", "(19)").doesNotContain("WHISPERED", "JOTTED");
        assertThat(get(log, party.seats.get("Ari")))
                .contains("WHISPERED", "JOTTED", "in secret")
                .doesNotContain("PLOTTED", "(19)");
        assertThat(get(log + "?as=players", party.gmSeat))
                .isEqualTo(get(log, party.seats.get("Cy")))
                .doesNotContain("WHISPERED", "JOTTED", "PLOTTED", "(19)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            markdown | - ~~**Lia attempts Gather Power**: 1d20 (2) + 10 Mysticism = 12 vs DC 16, a miss.~~
            bbcode   | [s][b]Lia attempts Gather Power[/b]: 1d20 (2) + 10 Mysticism = 12 vs DC 16, a miss.[/s]
            text     | (Rewound) Lia attempts Gather Power: 1d20 (2) + 10 Mysticism = 12 vs DC 16, a miss.
            """)
    void aRewoundLineIsStruckOut(String format, String line) {
        assertThat(get("api/log/" + format, party.gmSeat).lines()).contains(line);
    }

    @Test
    void markupThatPeopleWroteStaysText() {
        TestSocket joker = server.connect(server.join(party.gmSeat, "1. Me"));
        joker.does(Map.of("action", "say", "text", "<i>*a*</i> [url=x]b[/url]\n# c @everyone"));
        assertThat(get("api/log/markdown", party.gmSeat))
                .endsWith("\n- 1\\. Me: \\<i\\>\\*a\\*\\</i\\> \\[url=x\\]b\\[/url\\] \\# c @\u200Beveryone\n");
        assertThat(get("api/log/bbcode", party.gmSeat)).doesNotContain("[url", "[/url", "\n#");
    }

    @Test
    void aSessionsFileOpensOnAnotherServerWithNoTokensAndNobodyElsesSecrets() {
        String file = get("api/export", party.gmSeat);
        assertThat(file)
                .contains("PLOTTED")
                .doesNotContain("WHISPERED", "JOTTED", party.gmSeat.token(), party.gmSeat.invite());
        JsonNode opened = open("\uFEFF" + file.replace("\n", "\r\n"));
        another.restart();
        TestSocket gm = another.socket().hello(opened.path("token").asText(), 0L);
        TestSocket before = server.socket().hello(party.gmSeat.token(), 0L);
        assertThat(gm.log).startsWith(before.log.toArray(JsonNode[]::new));
        assertThat(gm.view().<ObjectNode>deepCopy().remove(List.of("invites", "seals", "halted")))
                .isEqualTo(before.view().<ObjectNode>deepCopy().remove(List.of("invites", "seals")));
        assertThat(opened.path("invite").asText()).isNotEqualTo(party.gmSeat.invite());
        assertThat(another.remote()
                        .join(opened.path("invite").asText(), "Dee", false)
                        .seat())
                .isEqualTo("s6");
        assertThat(another.remote()
                        .call("GET", "api/sessions", TestServer.HOST_KEY, "")
                        .findValuesAsText("name"))
                .containsExactly("Game night");
        gm.does("{'action':'undo'}");
        assertThat(gm.view().at("/ritual/status").asText()).isEqualTo("casting");
    }

    @Test
    void onlyTheGmGetsTheFile() {
        assertThat(get("api/export", party.seats.get("Ari")))
                .contains("forbidden")
                .doesNotContain("PLOTTED");
    }

    @Test
    void aFileThatIsNotWholeIsRefusedAndLeavesNothing() {
        String file = get("api/export", party.gmSeat);
        Map.of(
                        file.substring(0, file.length() / 2),
                        "not valid JSON",
                        file.replace("\"version\":1", "\"version\":2"),
                        "newer Ritualist",
                        file.replaceFirst("\\{\"seq\":3,.*\n", ""),
                        "do not follow",
                        file.replace("sessionOpened", "somethingElse"),
                        "change 1 cannot be read",
                        "{\"name\":\"Lia\"}",
                        "not a session")
                .forEach((broken, cause) ->
                        assertThat(open(broken).path("message").asText()).contains(cause));
        assertThat(another.remote().call("GET", "api/sessions", TestServer.HOST_KEY, ""))
                .isEmpty();
    }

    @Test
    void theCommandLineExportsTheSameWhileTheServerRuns(@TempDir Path folder) throws IOException {
        String data = server.data().toString();
        try (Launched file = new Launched(folder, "export", "--data", data);
                Launched log =
                        new Launched(folder, "export", "game night", "--data", data, "--log", "text", "--players")) {
            assertThat(file.lines())
                    .isEqualTo(get("api/export", party.gmSeat).lines().toList());
            assertThat(log.lines())
                    .isEqualTo(
                            get("api/log/text?as=players", party.gmSeat).lines().toList());
        }
    }

    @Test
    void aFinishedRitualReplaysWithoutWhatWasRewoundOrIsSecret() {
        party.gm.does(Ward.BEGIN);
        party.cy.send(Map.of("type", "replay", "id", "r"));
        JsonNode frames = party.cy.answer("r").path("frames");
        assertThat(frames.valueStream()
                        .map(frame -> frame.at("/view/ritual/status").asText() + frame.at("/view/ritual/step")))
                .containsExactly("casting1", "casting1", "casting2", "casting3", "complete3");
        assertThat(frames.path(0).path("view").has("script")).isTrue();
        assertThat(frames.toString()).doesNotContain("(2)", "(19)", "WHISPERED");
        party.cy.send(Map.of("type", "replay", "id", "r", "before", 5));
        assertThat(party.cy.answer("r").path("frames")).isEmpty();
    }
}
