package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Choice;
import dev.ritualist.table.CharacterCommand;
import dev.ritualist.table.HistoryCommand;
import dev.ritualist.table.OpenSession;
import dev.ritualist.table.ProposalCommand;
import dev.ritualist.table.Seat;
import dev.ritualist.table.TestTable;
import dev.ritualist.table.View;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A sample party, a seat each, played at random. Every third seed has physical dice, and the GM sometimes steps in. */
final class RandomGame {
    final TestTable table;
    private final Codec codec;
    private final Random random;

    RandomGame(Codec codec, int seed) {
        this.codec = codec;
        random = new Random(seed);
        table = new TestTable(codec.system(), new OpenSession("Random", settings(codec, seed), true, false), seed);
        for (String character : table.table().game().characters().keySet()) {
            String seat = table.join(character);
            table.send(seat, new CharacterCommand.TakeCharacter(character));
            table.send(seat, new ProposalCommand.ReserveMoves(character, random.nextInt(4) == 0));
        }
    }

    /** The first seed has the settings as they start, and the others switch the system's own at random. */
    static Map<String, Object> settings(Codec codec, int seed) {
        Random random = new Random(-seed * 7919L);
        Map<String, Object> settings = new TreeMap<>(Map.of("dice", seed % 3 == 0 ? "physical" : "server"));
        codec.system().manual().settings().stream()
                .filter(setting -> seed > 1 && setting.initial() instanceof Boolean)
                .forEach(setting -> settings.put(setting.name(), random.nextBoolean()));
        return settings;
    }

    /** Picks an action first and then one of its commands, so that long lists of one kind do not crowd out the rest. */
    static JsonNode pick(List<JsonNode> commands, Random random) {
        List<List<JsonNode>> byAction = List.copyOf(commands.stream()
                .collect(Collectors.groupingBy(
                        command -> command.path("action").asText(), TreeMap::new, Collectors.toList()))
                .values());
        List<JsonNode> alike = byAction.get(random.nextInt(byAction.size()));
        return alike.get(random.nextInt(alike.size()));
    }

    List<String> seats() {
        return List.copyOf(table.table().seating().seats().keySet());
    }

    /** A seat's choices and tools, as they come over the wire. */
    List<JsonNode> commands(String seat) {
        return listed(seat, "choices", "tools");
    }

    List<Choice> tools() {
        return table.tools();
    }

    void move() {
        int whim = random.nextInt(40);
        List<JsonNode> tools = whim == 0 ? listed(Seat.GM, "tools") : List.of();
        if (!tools.isEmpty()) {
            table.send(Seat.GM, codec.submission(pick(tools, random)));
        } else if (whim == 1) {
            long seq = table.table().seq();
            table.gm(new HistoryCommand.Rewind(Math.max(1, seq - random.nextInt(8))));
        } else {
            String picked = seats().get(random.nextInt(seats().size()));
            String seat = table.choices(picked).isEmpty() ? Seat.GM : picked;
            table.send(seat, codec.submission(pick(listed(seat, "choices"), random)));
        }
    }

    private List<JsonNode> listed(String seat, String... parts) {
        Map<String, Object> view =
                List.of(parts).contains("tools") ? table.view(seat) : new View(table.table()).own(seat);
        view.keySet().retainAll(List.of(parts));
        return Json.object(codec.write(view).getBytes(UTF_8))
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .map(choice -> choice.path("command"))
                .toList();
    }
}
