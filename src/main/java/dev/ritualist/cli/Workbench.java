package dev.ritualist.cli;

import dev.ritualist.dice.DiceSource;
import dev.ritualist.imports.Item;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Words;
import dev.ritualist.table.Game;
import dev.ritualist.table.OpenSession;
import dev.ritualist.table.Origin;
import dev.ritualist.table.Submission;
import dev.ritualist.table.Table;
import dev.ritualist.table.Turn;
import java.util.List;
import java.util.Map;

/** A table with only a GM at it, and no server round it. */
final class Workbench {
    private static final DiceSource NO_DICE = (draw, dice) -> {
        throw new IllegalStateException("Setting a table up rolls nothing");
    };

    private final Codec codec;
    private Table table;

    /** With no characters, it has the ready-made party. */
    Workbench(Codec codec, List<Item> characters) {
        this.codec = codec;
        this.table = Table.bare(codec.system());
        send(Submission.of(new OpenSession("Forecast", Map.of(), characters.isEmpty(), false)));
        characters.forEach(character -> send("addCharacter", "character", character));
    }

    Game game() {
        return table.game();
    }

    /** Puts a ritual in the library, and gives its name. */
    String add(Item ritual) {
        send("addRitual", "ritual", ritual);
        return ritual.name();
    }

    String id(String name) {
        Map<String, String> characters = game().characters();
        return characters.entrySet().stream()
                .filter(each ->
                        each.getKey().equals(name.strip()) || each.getValue().equalsIgnoreCase(name.strip()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseThrow(() -> new Stop("Nobody in the party is called " + Words.quote(name) + ". It has "
                        + Words.list(List.copyOf(characters.values())) + "."));
    }

    private void send(String action, String field, Item item) {
        send(codec.submission(
                Json.PLAIN.createObjectNode().put("action", action).set(field, item.value())));
    }

    private void send(Submission submission) {
        table = new Turn(table, Origin.HOST, submission, 0, NO_DICE, null)
                .decide()
                .table();
    }
}
