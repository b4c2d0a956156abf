package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Warped commands among ordinary moves, over a real socket. Whatever is accepted must still play, forecast, export and
 * load. FUZZ_ROUNDS runs it for longer.
 */
class CommandFuzzTest {
    static final int ROUNDS = Integer.parseInt(System.getenv().getOrDefault("FUZZ_ROUNDS", "1"));
    private static final int MOVES = ROUNDS > 1 ? 250 : 60;

    @RegisterExtension
    final Printed log = new Printed();

    @RegisterExtension
    final TestServer server = new TestServer().rolling(11);

    private final Map<String, String> faults = new TreeMap<>();
    private int sent;
    private int accepted;

    private static List<JsonNode> listed(JsonNode view, String part) {
        return view.path(part)
                .valueStream()
                .map(choice -> choice.path("command"))
                .toList();
    }

    /** Sheets, spells and rituals as they stand, to be sent back. */
    private static List<JsonNode> written(JsonNode view) {
        List<JsonNode> commands = new ArrayList<>();
        view.forEachEntry((name, part) -> {
            if (name.startsWith("character/")) {
                commands.add(Json.PLAIN.valueToTree(Map.of("action", "editCharacter", "character", part)));
                commands.add(Json.PLAIN.valueToTree(
                        Map.of("action", "updateCharacter", "id", part.path("id"), "character", part)));
            }
            Stream.of("ritual", "spell")
                    .filter(kind ->
                            name.startsWith("library/") && part.path(kind).isObject())
                    .forEach(kind -> commands.add(Json.PLAIN.valueToTree(
                            Map.of("action", "add" + Words.title(kind), kind, part.path(kind)))));
        });
        view.path("spells")
                .forEach(spell -> commands.add(Json.PLAIN.valueToTree(Map.of("action", "addSpell", "spell", spell))));
        return commands;
    }

    @Test
    void everyCommandIsAnsweredAndNoneIsAFault() {
        for (int round = 0; round < ROUNDS; round++) {
            for (GameSystem<?> system : Games.ALL) {
                play(system, round);
            }
        }
        if (ROUNDS > 1) {
            System.out.println(sent + " sent, " + accepted + " accepted");
        }
        assertThat(faults).isEmpty();
    }

    private void play(GameSystem<?> system, int seed) {
        Random random = new Random(seed);
        Admitted seat = server.open(Map.of(
                "system", system.id(), "sample", true, "settings", RandomGame.settings(new Codec(system), seed + 1)));
        TestSocket gm = server.connect(seat);
        Map<String, Class<?>> types = Commands.types(system);
        Warper warper = new Warper(random, system.vocabulary().sheet());
        warper.learn(gm.view());
        List<JsonNode> unlisted = Commands.unlisted(
                        system.id(),
                        written(gm.view()).stream()
                                .flatMap(command -> command.findValuesAsText("id").stream())
                                .findFirst()
                                .orElseThrow())
                .stream()
                .<JsonNode>map(Commands.Example::command)
                .toList();
        for (int move = 0; move < MOVES; move++) {
            int whim = random.nextInt(10);
            JsonNode command = RandomGame.pick(
                    whim < 6
                            ? listed(gm.view(), "choices")
                            : whim < 9
                                    ? (whim == 6 && !gm.view().path("tools").isEmpty()
                                            ? listed(gm.view(), "tools")
                                            : written(gm.view()))
                                    : unlisted,
                    random);
            warper.learn(command);
            for (int blows = whim < 2 ? 0 : 1 + random.nextInt(2); blows > 0; blows--) {
                command = warped(warper, command, types);
            }
            RawValue escaped = new RawValue(command.toString().replace("\ud800", "\\ud800"));
            ask(gm, "preview", escaped);
            JsonNode answer = ask(gm, "submit", escaped);
            assertThat(answer.path("code").asText()).as("%s: %s", command, log).isNotEqualTo("fault");
            sent++;
            accepted += answer.has("seq") ? 1 : 0;
            note(system.id() + " " + seed + " " + command);
            if (move == MOVES - 1) {
                server.ask("POST /api/forecast", seat.token(), "{}");
                server.ask("GET /api/log/markdown", seat.token(), "");
                Reply copy = server.ask(
                        "POST /api/sessions/import",
                        TestServer.HOST_KEY,
                        server.ask("GET /api/export", seat.token(), "").text());
                note(system.id() + " " + seed + " read back");
                assertThat(server.connect(copy.seat()).view().path("clock"))
                        .isEqualTo(gm.catchUp().view().path("clock"));
            }
        }
        gm.drop();
    }

    /** What cannot be parsed is refused with no id. */
    private JsonNode ask(TestSocket gm, String type, RawValue command) {
        gm.send(Map.of("type", type, "id", "k" + sent, "command", command));
        return gm.until(message -> !message.path("type").asText().equals("presence")
                && (!message.has("seq") || message.at("/by/id").isTextual()));
    }

    private static JsonNode warped(Warper warper, JsonNode command, Map<String, Class<?>> types) {
        JsonNode warped = warper.warp(command, types.get(command.path("action").asText()));
        return warped.has("action") ? warped : command;
    }

    private void note(String cause) {
        log.traces().forEach(trace -> faults.putIfAbsent(trace, cause));
        log.clear();
    }
}
