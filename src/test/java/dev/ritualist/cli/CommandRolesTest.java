package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.dice.RollRequest;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.table.Rehearsal;
import dev.ritualist.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every command of every game, from every role. A new one of the table's fails this until it is in {@link Commands}. */
class CommandRolesTest {
    @RegisterExtension
    final TestServer server = new TestServer().rolling(9);

    /** Plays with physical dice until a roll is awaited, and tries each answer to that from every seat. */
    private static List<JsonNode> answersToARoll(Codec codec) {
        RandomGame game = new RandomGame(codec, 3);
        for (int move = 0; !(game.table.view(Seat.GM).get("roll") instanceof RollRequest); move++) {
            assertThat(move).isLessThan(500);
            game.move();
        }
        RollRequest roll = (RollRequest) game.table.view(Seat.GM).get("roll");
        JsonNode forMe = TestSocket.json("{'action':'rollForMe','actor':'" + roll.actor() + "'}");
        JsonNode enter =
                TestSocket.json("{'action':'enterRoll','total':" + roll.dice().count() + "}");
        JsonNode cancel = TestSocket.json("{'action':'cancelRoll'}");
        tryFromEverySeat(game, codec, forMe, "rollForMe");
        tryFromEverySeat(game, codec, enter, "rollForMe");
        tryFromEverySeat(game, codec, cancel, "cancelRoll");
        return List.of(forMe, enter, cancel);
    }

    /** Who may send a game's command is settled before whether it is legal, so any that can be read will do. */
    private static Commands.Example madeUp(Codec codec, Class<?> type, String hero) {
        Warper warper = new Warper(new Random(1), codec.system().vocabulary().sheet());
        Optional<String> actor = Stream.of(type.getRecordComponents())
                .map(field -> field.getName())
                .filter(Set.of("actor", "leader", "primary")::contains)
                .findFirst();
        ObjectNode command = Stream.generate(() -> warper.invent(type))
                .limit(1000)
                .flatMap(json -> json instanceof ObjectNode object ? Stream.of(object) : Stream.empty())
                .map(json ->
                        actor.map(field -> json.put(field, hero)).orElse(json).put("action", Vocabulary.nameOf(type)))
                .filter(json -> !json.toString().contains("\ud800")
                        && Refusal.thrownBy(() -> codec.submission(json)).isEmpty())
                .findFirst()
                .orElseThrow();
        return new Commands.Example(actor.isPresent() ? Commands.Who.OWNER : Commands.Who.GM, command);
    }

    private static void tryFromEverySeat(RandomGame game, Codec codec, JsonNode command, String listedAs) {
        for (String seat : Copy.with(game.seats(), Seat.SPECTATOR)) {
            Refusal refusal = Rehearsal.of(game.table.table(), seat, codec.submission(command))
                    .refusal();
            assertThat(refusal == null ? "accepted" : refusal.code())
                    .as("%s from %s", command, seat)
                    .isEqualTo(
                            game.commands(seat).stream()
                                            .anyMatch(listed -> listed.path("action")
                                                    .asText()
                                                    .equals(listedAs))
                                    ? "accepted"
                                    : "forbidden");
        }
    }

    private static String tried(TestSocket socket, JsonNode command) {
        socket.send(Map.of("type", "preview", "id", "try", "command", command));
        return socket.answer("try").at("/refusal/code").asText("accepted");
    }

    @ParameterizedTest
    @MethodSource("dev.ritualist.cli.RandomGamesTest#systems")
    void eachRoleMaySendWhatIsItsOwnAndNothingElse(String system) {
        Codec codec = new Systems(Games.ALL).codec(system);
        Admitted seat = server.open(Map.of("system", system, "sample", true));
        TestSocket gm = server.connect(seat);
        TestSocket owner = server.connect(server.join(seat, "Owner"));
        TestSocket player = server.connect(server.join(seat, "Player"));
        Admitted removed = server.join(seat, "Removed");
        TestSocket spectator = server.connect(
                server.remote().join(gm.view().at("/invites/spectators").asText(), "", false));
        TestSocket elsewhere = server.connect(server.join(server.open(Map.of("system", system)), "Elsewhere"));
        String hero = gm.view()
                .propertyStream()
                .filter(part -> part.getKey().startsWith("character/"))
                .findFirst()
                .orElseThrow()
                .getValue()
                .path("id")
                .asText();
        owner.does(Map.of("action", "takeCharacter", "character", hero));
        gm.does(Map.of("action", "removeSeat", "seat", removed.seat()));
        long secret = gm.does("{'action':'rollDice','dice':'d6','secret':true}")
                .path("seq")
                .asLong();

        List<Commands.Example> examples = new ArrayList<>(Commands.unlisted(system, hero));
        examples.add(
                new Commands.Example(Commands.Who.GM, TestSocket.json("{'action':'reveal','seq':" + secret + "}")));
        gm.view()
                .path("tools")
                .forEach(
                        tool -> examples.add(new Commands.Example(Commands.Who.GM, (ObjectNode) tool.path("command"))));
        Vocabulary.records(codec.system().vocabulary().commands())
                .forEach(type -> examples.add(madeUp(codec, type, hero)));
        List<JsonNode> all = new ArrayList<>(answersToARoll(codec));
        for (Commands.Example example : examples) {
            ObjectNode command = example.command();
            all.add(command);
            assertThat(tried(gm, command)).as("%s", command).isNotIn("forbidden", "fault");
            Map.of(owner, example.who() != Commands.Who.GM, player, example.who() == Commands.Who.ANYONE)
                    .forEach((sender, may) -> assertThat(
                                    (may ? tried(sender, command) : sender.refusal(command)).equals("forbidden"))
                            .as("%s is forbidden", command)
                            .isNotEqualTo(may));
        }
        assertThat(all)
                .extracting(command -> command.path("action").asText())
                .containsAll(Commands.types(codec.system()).keySet());
        for (JsonNode command : all) {
            assertThat(spectator.refusal(command)).as("%s", command).isEqualTo("forbidden");
            elsewhere.submit(command);
        }
        for (String token : List.of(removed.token(), "a stranger's guess")) {
            try (RawSocket outsider = RawSocket.upgraded(server.port()).hello(token, 0L)) {
                all.forEach(
                        command -> outsider.send(Json.write(Map.of("type", "submit", "id", "k", "command", command))));
                assertThat(outsider.next()).startsWith("closed 4401");
            }
        }
        assertThat(gm.catchUp().seq()).isEqualTo(secret);
    }
}
