package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.rules.Refused;
import dev.ritualist.table.Ward;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccessTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    private JsonNode call(String request, String bearer, Object body) {
        String[] words = request.split(" /", 2);
        return server.remote().call(words[0], words[1], bearer, body);
    }

    private static void assertRefused(String code, Runnable call) {
        assertThatThrownBy(call::run)
                .isInstanceOfSatisfying(
                        Refused.class,
                        refused -> assertThat(refused.refusal().code()).isEqualTo(code));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "POST /api/sessions",
                "GET /api/sessions",
                "POST /api/sessions/ID/seat",
                "PATCH /api/sessions/ID",
                "DELETE /api/sessions/ID",
                "GET /api/shelf/sf1e",
                "DELETE /api/shelf/sf1e/x"
            })
    void theHostsRoutesTakeNothingButTheHostsCredentials(String request) {
        Admitted gm = server.open(Map.of());
        for (String bearer : List.of("", "wrong", "a.b", gm.token(), gm.invite())) {
            assertRefused(
                    "unauthorized", () -> call(request.replace("ID", gm.session()), bearer, Map.of("system", "sf1e")));
        }
    }

    @Test
    void thePrintedLinkWorksOnceAndWhatItGivesOutlastsARestart() {
        Map<String, String> code = Map.of("code", server.hostLink().split("#host=", 2)[1]);
        String token = call("POST /api/host", "", code).path("token").asText();
        assertRefused("unauthorized", () -> call("POST /api/host", "", code));
        server.restart();
        assertThat(token).doesNotContain(TestServer.HOST_KEY);
        assertThat(server.remote().open(token, Map.of("system", "sf1e")).seat()).isEqualTo("s1");
    }

    @Test
    void theHostListsRenamesReopensAndDeletesSessions() {
        Admitted old = server.open(Map.of("name", "Old"));
        server.advance(Duration.ofMinutes(1));
        Admitted gm = server.open(Map.of("name", "Friday"));
        TestSocket tab = server.connect(gm);
        call("PATCH /api/sessions/" + gm.session(), TestServer.HOST_KEY, Map.of("name", "Saturday"));
        assertThat(call("GET /api/sessions", TestServer.HOST_KEY, "").findValuesAsText("name"))
                .containsExactly("Saturday", "Old");
        String recovered = call("POST /api/sessions/" + gm.session() + "/seat", TestServer.HOST_KEY, "")
                .path("token")
                .asText();
        server.socket().hello(recovered, null).does("{'action':'say','text':'Back again'}");
        call("DELETE /api/sessions/" + gm.session(), TestServer.HOST_KEY, "");
        assertThat(tab.closeCode()).isEqualTo(4404);
        assertRefused("not-found", () -> server.join(gm, "Late"));
        assertRefused("not-found", () -> call("DELETE /api/sessions/" + gm.session(), TestServer.HOST_KEY, ""));
        assertThat(call("GET /api/sessions", TestServer.HOST_KEY, "").findValuesAsText("session"))
                .containsExactly(old.session());
    }

    @Test
    void aSessionThatCannotBeOpenedLeavesNothingBehind() {
        assertThatThrownBy(() -> server.open(Map.of("system", "chess"))).hasMessageContaining("\"chess\"");
        assertThatThrownBy(() -> server.open(Map.of("settings", Map.of("dice", 6))))
                .hasMessageContaining("\"dice\"");
        assertThat(call("GET /api/sessions", TestServer.HOST_KEY, "")).isEmpty();
    }

    @Test
    void anInviteIsReadAsPeopleTypeIt() {
        Admitted gm = server.open(Map.of());
        assertThat(gm.invite()).matches("([0-9A-Z]{4}-?){3}");
        String typed = " "
                + gm.invite()
                        .toLowerCase(Locale.ROOT)
                        .replace('-', ' ')
                        .replace('0', 'o')
                        .replace('1', 'l');
        assertThat(server.remote().join(typed, "Ari", false).session()).isEqualTo(gm.session());
        assertRefused("not-found", () -> server.remote().join(gm.token(), "Ari", false));
        assertRefused("invalid", () -> server.join(gm, " "));
    }

    @Test
    void theGmLocksTheTableAndChangesTheInvite() {
        Admitted seat = server.open(Map.of());
        TestSocket gm = server.connect(seat);
        Admitted ari = server.join(seat, "Ari");
        gm.does("{'action':'lockTable','locked':true}");
        assertRefused("locked", () -> server.join(seat, "Bo"));
        gm.does("{'action':'lockTable','locked':false}");
        gm.does("{'action':'changeInvite'}");
        assertRefused("not-found", () -> server.join(seat, "Bo"));
        assertThat(server.remote()
                        .join(gm.view().at("/invites/players").asText(), "Bo", false)
                        .seat())
                .isEqualTo("s3");
        assertThat(server.connect(ari).view().has("invites")).isFalse();
    }

    @Test
    void aNewSeatLinkEndsTheOldOneAndRemovalEndsBoth() {
        Admitted gm = server.open(Map.of());
        Admitted ari = server.join(gm, "Ari");
        TestSocket lostPhone = server.connect(ari);
        assertRefused("forbidden", () -> call("POST /api/seats/s1/link", ari.token(), ""));
        String link =
                call("POST /api/seats/s2/link", gm.token(), "").path("token").asText();
        assertThat(lostPhone.closeCode()).isEqualTo(4401);
        assertRefused("unauthorized", () -> call("GET /api/address", ari.token(), ""));
        TestSocket borrowed = server.socket().hello(link, null);
        server.connect(gm).does("{'action':'removeSeat','seat':'s2'}");
        assertThat(borrowed.closeCode()).isEqualTo(4401);
        TestSocket again = server.socket();
        again.send(Map.of("type", "hello", "token", link));
        assertThat(again.closeCode()).isEqualTo(4401);
    }

    @Test
    void spectatorsWatchUntilTheirInviteIsChanged() {
        TestSocket gm = server.connect(server.open(Map.of("sample", true)));
        TestSocket screen = server.connect(
                server.remote().join(gm.view().at("/invites/spectators").asText(), "", false));
        assertThat(screen.view().has("invites") || screen.view().has("tools")).isFalse();
        assertThat(screen.refusal("{'action':'say','text':'Boo'}")).isEqualTo("forbidden");
        gm.until(message -> message.path("spectators").asInt() == 1);
        assertThat(gm.catchUp().seq()).isEqualTo(1);
        gm.does("{'action':'changeInvite','spectators':true}");
        assertThat(screen.closeCode()).isEqualTo(4401);
    }

    @Test
    void aGmsRitualCanBeReusedInAnotherSession() {
        server.connect(server.open(Map.of())).does(Ward.ADD_RITUAL);
        JsonNode kept = call("GET /api/shelf/sf1e", TestServer.HOST_KEY, "").path(0);
        TestSocket other = server.connect(server.open(Map.of()));
        other.does(kept.path("command"));
        assertThat(other.view().has("library/test-ward")).isTrue();
        call("DELETE /api/shelf/sf1e/test-ward", TestServer.HOST_KEY, "");
        assertThat(call("GET /api/shelf/sf1e", TestServer.HOST_KEY, "")).isEmpty();
    }

    @Test
    void noTokenOrInviteIsOnDisk() throws IOException {
        Admitted gm = server.open(Map.of("name", "FINDABLE"));
        Admitted ari = server.join(gm, "Ari");
        server.stop();
        String disk = new String(Files.readAllBytes(server.data().resolve("journal.db")), UTF_8);
        assertThat(Stream.of(
                                "FINDABLE",
                                gm.token(),
                                ari.token(),
                                gm.invite(),
                                gm.invite().replace("-", ""),
                                TestServer.HOST_KEY)
                        .filter(disk::contains))
                .containsExactly("FINDABLE");
    }
}
