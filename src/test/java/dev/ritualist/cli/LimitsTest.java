package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LimitsTest {
    @RegisterExtension
    final TestServer server = new TestServer().with("trustedProxies", "127.0.0.1");

    private final List<RawSocket> crowd = new ArrayList<>();

    @AfterEach
    void disperse() {
        crowd.forEach(RawSocket::close);
    }

    private String greet(String address, Admitted seat) {
        RawSocket socket =
                RawSocket.upgraded(server.port(), "X-Forwarded-For: " + address).hello(seat.token(), null);
        crowd.add(socket);
        String answer = socket.next();
        return RawSocket.isEnd(answer) ? answer : "welcome";
    }

    private static String closed(Closing why) {
        return "closed " + why.code() + " " + why.reason();
    }

    @Test
    void aSpectatorWhoStopsReadingIsClosedAndCanResumeAndNobodyElseNotices() {
        Party party = new Party(server);
        Admitted spectator =
                server.remote().join(party.gm.view().at("/invites/spectators").asText(), "", false);
        RawSocket stalled = RawSocket.seated(server.port(), spectator.token());
        crowd.add(stalled);
        party.gm.until(message -> message.path("spectators").asInt() == 1);
        party.gm.heard.clear();
        while (party.gm.heard.stream().noneMatch(message -> message.has("spectators"))) {
            assertThat(party.gm.seq()).isLessThan(2000);
            party.gm.does(Map.of("action", "say", "text", "\1".repeat(2000)));
        }
        long last = 0;
        String message = stalled.next();
        for (; !RawSocket.isEnd(message); message = stalled.next()) {
            last = Json.object(message.getBytes(UTF_8)).path("seq").asLong(last);
        }
        assertThat(message).isEqualTo(closed(Closing.TOO_SLOW));
        TestSocket resumed = server.socket().hello(spectator.token(), last);
        assertThat(resumed.heard.get(0).path("from").asLong()).isEqualTo(last + 1);
        assertThat(List.of(resumed.seq(), party.ari.catchUp().seq()))
                .containsOnly(party.gm.catchUp().seq());
    }

    @Test
    void theServerAnAddressAndASeatEachHaveSoManySockets() {
        server.with("limits", Map.of("sockets", 103, "socketsPerAddress", 102)).restart();
        Admitted gm = server.open(Map.of());
        Admitted ari = server.join(gm, "Ari");
        TestSocket first = server.connect(gm);
        assertThat(Stream.generate(() -> greet("127.0.0.1", ari)).limit(100)).containsOnly("welcome");
        assertThat(greet("127.0.0.1", ari)).isEqualTo(closed(Closing.SEAT_FULL));
        assertThat(greet("127.0.0.1", gm)).isEqualTo("welcome");
        assertThat(greet("127.0.0.1", gm)).isEqualTo(closed(Closing.ADDRESS_FULL));
        assertThat(greet("192.0.2.1", gm)).isEqualTo("welcome");
        assertThat(greet("192.0.2.1", gm)).isEqualTo(closed(Closing.SERVER_FULL));
        first.until(message -> message.path("online").size() == 2);
        crowd.subList(0, 100).forEach(RawSocket::close);
        first.until(message -> message.path("online").size() == 1);
        assertThat(greet("127.0.0.1", ari)).isEqualTo("welcome");
    }

    @Test
    void theServerHasSoManySessions() {
        server.with("limits", Map.of("sessions", 2)).restart();
        Admitted first = server.open(Map.of());
        String file =
                server.ask("GET /api/export", server.open(Map.of()).token(), "").text();
        assertThatThrownBy(() -> server.open(Map.of())).hasMessage("This server holds at most 2 sessions.");
        assertThat(server.ask("POST /api/sessions/import", TestServer.HOST_KEY, file)
                        .outcome())
                .isEqualTo("409 full");
        server.ask("DELETE /api/sessions/" + first.session(), TestServer.HOST_KEY, "");
        assertThat(server.open(Map.of()).seat()).isEqualTo("s1");
    }

    @Test
    void deepJsonIsRefusedAsSuch() {
        TestSocket gm = server.connect(server.open(Map.of()));
        gm.send("{\"type\":\"ping\",\"x\":" + "[".repeat(64) + "]".repeat(64) + "}");
        assertThat(gm.next("refused").path("message").asText()).contains("nested more than 64 deep");
    }
}
