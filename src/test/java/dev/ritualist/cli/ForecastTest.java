package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Refused;
import dev.ritualist.session.Thinkers;
import dev.ritualist.table.Ward;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.junit5.VertxExtension;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(VertxExtension.class)
class ForecastTest {
    private static final Map<String, Object> GATE =
            Map.of("action", "beginRitual", "ritual", "gate", "leader", "ilsa", "assistants", List.of("quill"));

    @RegisterExtension
    final TestServer server = new TestServer();

    private JsonNode ask(String path, Admitted seat, Map<String, Object> body) {
        return server.remote().call("POST", "api/" + path, seat.token(), body);
    }

    private void assertRefused(String code, Runnable request) {
        assertThatThrownBy(request::run)
                .isInstanceOfSatisfying(
                        Refused.class,
                        refused -> assertThat(refused.refusal().code()).isEqualTo(code));
    }

    @Test
    void aForecastIsTheSameBeforeAndAfterBeginningAndRollsNothing() {
        Admitted gm = server.open(Map.of("sample", true));
        Admitted player = server.join(gm, "Pat");
        assertRefused("no-ritual", () -> ask("forecast", player, Map.of()));
        assertRefused(
                "invalid", () -> ask("forecast", player, Map.of("command", Map.of("action", "pass", "actor", "ilsa"))));
        assertRefused("invalid", () -> ask("forecast", player, Map.of("temperament", "rash")));
        JsonNode before = ask("forecast", player, Map.of("command", GATE));
        server.connect(gm).does(GATE);

        assertThat(ask("forecast", player, Map.of())).isEqualTo(before);
        assertThat(before.path("complete").asDouble()).isStrictlyBetween(0.0, 1.0);
        assertThat(before.path("error").asDouble()).isStrictlyBetween(0.0, 0.01);
        assertThat(ask("forecast", player, Map.of("help", true))
                        .at("/help/0/text")
                        .asText())
                .endsWith("joins the circle");
        assertThat(server.dice.rolled()).isEmpty();
    }

    @Test
    void whileDcsAreHiddenOnlyTheGmGetsAForecast() {
        Party party = new Party(server);
        Admitted ari = party.seats.get("Ari");
        assertThat(ask("forecast", ari, Map.of()).has("complete")).isTrue();
        party.gm.does("{'action':'changeSettings','settings':{'hideDcs':true}}");
        assertRefused("forbidden", () -> ask("forecast", ari, Map.of()));
        assertThat(ask("forecast", party.gmSeat, Map.of()).has("complete")).isTrue();
        assertThat(ask("advice", ari, Map.of("character", "ari")).path("choice").toString())
                .contains("\"actor\":\"ari\"")
                .doesNotContain("chance", "DC");
        assertRefused("forbidden", () -> ask("advice", ari, Map.of("character", "lia")));
    }

    @Test
    void aPlayerLearnsNothingOfARitualThatThePartyDoesNotKnow() {
        Admitted gm = server.open(Map.of("sample", true));
        server.connect(gm).does(Ward.ADD_RITUAL);
        Admitted player = server.join(gm, "Pat");
        for (String ritual : List.of("test-ward", "no-such-thing")) {
            assertRefused(
                    "no-access", () -> ask("forecast", player, Map.of("command", Copy.with(GATE, "ritual", ritual))));
        }
    }

    @Test
    void aFullQueueRefusesAtOnceAndLeavesRoomForOthers(Vertx vertx) {
        CompletableFuture<Boolean> release = new CompletableFuture<>();
        Context context = vertx.getOrCreateContext();
        List<Future<Boolean>> flood = IntStream.range(0, 13)
                .mapToObj(each -> Thinkers.FORECASTS.think(context, "busy", release::join))
                .toList();
        Future<Boolean> other = Thinkers.FORECASTS.think(context, "other", () -> true);
        try {
            assertRefused("rate-limited", () -> flood.get(12).await());
            // Play goes on, hosted bots included.
            server.rolling(5).restart();
            TestSocket gm = server.connect(server.open(Map.of("sample", true, "bots", true)));
            gm.does("{'action':'addBot','character':'ilsa','temperament':'careful'}");
            gm.await(view -> view.path("ritual").has("outcome"));
        } finally {
            release.complete(true);
        }
        assertThat(other.await()).isTrue();
    }

    @Test
    void tabsThatSeeTheSameTableShareOneForecast(Vertx vertx) {
        Party party = new Party(server);
        JsonNode first = ask("forecast", party.gmSeat, Map.of());
        CompletableFuture<Boolean> release = new CompletableFuture<>();
        Context context = vertx.getOrCreateContext();
        List<Future<Boolean>> flood = IntStream.range(0, 12)
                .mapToObj(each -> Thinkers.FORECASTS.think(context, party.gmSeat.session(), release::join))
                .toList();
        try {
            party.ari.does("{'action':'say','text':'Talk changes no odds.'}");
            assertThat(ask("forecast", party.seats.get("Ari"), Map.of())).isEqualTo(first);
            party.ari.does(Ward.act("pass", "ari"));
            assertRefused("rate-limited", () -> ask("forecast", party.gmSeat, Map.of()));
        } finally {
            release.complete(true);
        }
        Future.all(flood).await();
        assertThat(ask("forecast", party.gmSeat, Map.of()).has("complete")).isTrue();
    }

    @Test
    void theCommandForecastsAPastedRitualForAPartyFile(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("knock.txt"),
                "Knock - Level 1\nScript: Gather Power (Mysticism; failure)\nAssistants: none\nRound Length: 1 hour");
        Files.writeString(
                folder.resolve("party.json"), "[{\"name\":\"Lia\",\"skills\":{\"mysticism\":{\"bonus\":4}}}]");
        try (Launched forecast = new Launched(folder, "forecast", "knock.txt", "--party", "party.json")) {
            assertThat(forecast.lines())
                    .contains(
                            "Lia is lent the script, and has not learned it.",
                            "Completes      45.0% (exact)",
                            "  +25 to 70%  Lia learns it first");
            assertThat(forecast.exitCode()).isZero();
        }
    }
}
