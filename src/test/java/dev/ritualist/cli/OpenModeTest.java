package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.table.Ward;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OpenModeTest {
    private static final Map<String, String> NEW = Map.of("system", "sf1e");

    @RegisterExtension
    final TestServer server = new TestServer()
            .with("openMode", Map.of("enabled", true, "sessions", 5, "sessionsPerAddress", 3, "megabytes", 1))
            .with("trustedProxies", "127.0.0.1");

    private Reply open(String address) {
        return server.ask("POST /api/sessions", "", NEW, "X-Forwarded-For", address);
    }

    private Admitted guest() {
        return open("192.0.2.1").seat();
    }

    private JsonNode lease(Admitted seat) {
        return server.ask("GET /api/lease", seat.token(), "").json();
    }

    @Test
    void itIsOffUnlessAskedFor() {
        server.with("openMode", Map.of()).restart();
        assertThat(server.ask("GET /api/open-mode", "", "")
                        .json()
                        .path("enabled")
                        .asBoolean(true))
                .isFalse();
        assertThat(open("192.0.2.1").outcome()).isEqualTo("401 unauthorized");
        assertThat(Config.load(Optional.empty(), Map.of("RITUALIST_OPEN_MODE_ENABLED", "true"), Map.of())
                        .openMode()
                        .enabled())
                .isTrue();
    }

    @Test
    void aGuestsSessionExpiresWhenItSaidAndTheHostsNever() {
        Admitted guest = guest();
        Admitted host = server.open(Map.of());
        assertThat(Instant.ofEpochMilli(lease(guest).path("expiresAt").asLong()).minus(Duration.ofDays(7)))
                .isBetween(Instant.now().minusSeconds(60), Instant.now());
        assertThat(lease(host)).isEmpty();
        server.advance(Duration.ofDays(6));
        Admitted later = guest();
        server.restart();
        TestSocket tab = server.connect(guest);
        server.advance(Duration.ofDays(1));
        assertThat(tab.closeCode()).isEqualTo(4404);
        assertThat(server.ask("GET /api/sessions", TestServer.HOST_KEY, "")
                        .json()
                        .findValuesAsText("session"))
                .containsExactlyInAnyOrder(host.session(), later.session());
    }

    @Test
    void quotasHoldForEachAddressAndForAllEvenInARush() {
        List<CompletableFuture<Reply>> rush = Stream.generate(
                        () -> Reply.later(server.port(), "POST /api/sessions", "", NEW))
                .limit(12)
                .toList();
        List<Reply> opened = new ArrayList<>(rush.stream()
                .map(CompletableFuture::join)
                .filter(reply -> reply.status() == 201)
                .toList());
        assertThat(opened).hasSizeBetween(1, 3);
        while (opened.size() < 3) {
            opened.add(open("127.0.0.1"));
        }
        assertThat(open("127.0.0.1").text()).contains("may have 3 sessions");
        guest();
        guest();
        assertThat(open("192.0.2.2").text()).contains("no room for another");
        assertThat(server.open(Map.of()).seat()).isEqualTo("s1");
        assertThat(server.ask("DELETE /api/lease", opened.get(0).seat().token(), "")
                        .status())
                .isEqualTo(204);
        assertThat(open("127.0.0.1").status()).isEqualTo(201);
    }

    @Test
    void openingAndDeletingOverAndOverIsSlowed() {
        assertThat(Stream.generate(() -> open("192.0.2.1"))
                        .limit(200)
                        .filter(reply -> reply.status() != 201
                                || server.ask("DELETE /api/lease", reply.seat().token(), "")
                                                .status()
                                        != 204)
                        .map(Reply::outcome)
                        .findFirst())
                .hasValue("429 rate-limited");
    }

    @Test
    void aFullSessionTakesNothingMoreAlsoAfterARestartButCanBeSaved() {
        Admitted guest = guest();
        TestSocket gm = server.connect(guest);
        Map<String, String> speech = Map.of("action", "say", "text", "🜁".repeat(2000));
        assertThat(Stream.generate(() -> gm.refusal(speech))
                        .limit(200)
                        .filter("full"::equals)
                        .findFirst())
                .isPresent();
        server.restart();
        assertThat(server.connect(guest).refusal(speech)).isEqualTo("full");
        assertThat(lease(guest).path("bytes").asLong())
                .isBetween(1_000_000L, lease(guest).path("mostBytes").asLong());
        String file = server.ask("GET /api/export", guest.token(), "").text();
        Admitted adopted = server.ask("POST /api/sessions/import", TestServer.HOST_KEY, file)
                .seat();
        server.connect(adopted).does(speech);
        assertThat(lease(adopted)).isEmpty();
    }

    @Test
    void whatAGuestWritesStaysOffTheHostsShelf() {
        server.connect(server.open(Map.of())).does(Ward.ADD_RITUAL);
        String shelf =
                server.ask("GET /api/shelf/sf1e", TestServer.HOST_KEY, "").text();
        Admitted guest = guest();
        for (String name : List.of("Test Ward", "Graffiti")) {
            server.connect(guest)
                    .does(
                            Map.of(
                                    "action",
                                    "addRitual",
                                    "text",
                                    name
                                            + " - Level 1\nScript Gather Power (Mysticism; retry)\nAssistants any\nRound Length 1 hour"));
            server.restart();
        }
        assertThat(server.ask("GET /api/shelf/sf1e", TestServer.HOST_KEY, "").text())
                .contains("Test Ward")
                .isEqualTo(shelf);
    }

    @Test
    void neitherAnotherSitesPageNorAWrongKeyOpensOne() {
        assertThat(server.ask("POST /api/sessions", "", NEW, "Origin", "https://elsewhere.example")
                        .status())
                .isEqualTo(403);
        assertThat(server.ask("POST /api/sessions", "stale", NEW).status()).isEqualTo(401);
    }
}
