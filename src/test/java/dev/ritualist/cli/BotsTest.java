package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.bots.Bot;
import dev.ritualist.bots.Client;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Systems;
import dev.ritualist.table.Ward;
import io.vertx.core.Vertx;
import io.vertx.junit5.VertxExtension;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(VertxExtension.class)
class BotsTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    /** A bot on a socket of its own, which the GM has given this character alone. */
    private void seatBot(Vertx vertx, Party party, String character) {
        Admitted seat = server.remote().join(party.gmSeat.invite(), "Bot", true);
        party.gm.does(Map.of("action", "moveCharacter", "character", character, "seat", seat.seat()));
        vertx.deployVerticle(new Client(server.remote(), seat, new Bot(new Systems(Games.ALL))))
                .await();
        party.gm.until(message -> message.path("online").toString().contains(seat.seat()));
    }

    private static int indexOf(TestSocket socket, String actor) {
        return socket.log.stream()
                .map(event -> event.path("actor").asText() + event.has("roll"))
                .toList()
                .indexOf(actor + true);
    }

    @Test
    void aBotLeaderWaitsForItsAssistantsAndCarriesOnAfterARestart(Vertx vertx) {
        Party party = new Party(server);
        server.dice.willShow(7, 4);
        seatBot(vertx, party, "lia");
        party.bo.does(Ward.act("pass", "bo"));
        party.cy.does(Ward.act("pass", "cy"));
        server.restart();
        TestSocket ari = server.connect(party.seats.get("Ari"));
        ari.until(message -> message.path("online").toString().contains("s6"));
        ari.does(Ward.act("harmonize", "ari"));
        ari.await(view -> view.at("/ritual/step").asInt() == 2);
        assertThat(indexOf(ari, "ari")).isPositive().isLessThan(indexOf(ari, "lia"));
    }

    @Test
    void aBotLetsPeopleGoFirstInAReactionWindow(Vertx vertx) {
        Party party = new Party(server);
        server.dice.willShow(5, 13);
        party.lia.does(Ward.act("gatherPower", "lia"));
        seatBot(vertx, party, "bo");
        party.ari.does(Ward.act("pass", "ari"));
        party.cy.does(Ward.act("pass", "cy"));
        party.gm.await(view -> view.at("/ritual/step").asInt() == 2);
        assertThat(indexOf(party.gm, "bo")).isPositive();
    }

    @ParameterizedTest
    @MethodSource("dev.ritualist.cli.RandomGamesTest#systems")
    void tryItNowStartsWithBotsAlreadyPlaying(String system) {
        server.rolling(5).restart();
        TestSocket gm = server.socket()
                .hello(
                        server.open(Map.of("system", system, "sample", true, "bots", true))
                                .token(),
                        0L);
        gm.await(view ->
                view.at("/waiting/people").asBoolean() || view.at("/waiting/gm").asBoolean());
        assertThat(gm.view().path("seat/s1").path("characters")).hasSize(1);
        assertThat(gm.view().path("seat/s2").path("hosted").asBoolean()).isTrue();
        assertThat(gm.view().path("choices")).isNotEmpty();
    }

    @Test
    void theManualsJavaBotPlays(@TempDir Path folder) throws IOException {
        Path source = folder.resolve("Chorus.java");
        ExampleBot.save("java", source);
        ExampleBot.assertPlays(server, Spawned.JAVA, "-cp", System.getProperty("java.class.path"), source.toString());
    }

    @Test
    void hostedBotsFinishARitualWithNobodyWatching() {
        server.rolling(5).with("botDelayMillis", 60_000).restart();
        Admitted seat = server.open(Map.of("sample", true, "bots", true));
        TestSocket gm = server.connect(seat);
        gm.does(Map.of(
                "action",
                "addBot",
                "character",
                gm.view().path("seat/s1").at("/characters/0").asText()));
        server.with("botDelayMillis", 0).advance(Duration.ofMinutes(2));
        server.restart();
        TestSocket later = server.connect(seat);
        later.await(view -> view.path("ritual").has("outcome"));
        assertThat(later.log).anyMatch(event -> event.path("via").asText().equals("bot"));
    }
}
