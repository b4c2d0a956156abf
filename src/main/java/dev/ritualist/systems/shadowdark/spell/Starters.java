package dev.ritualist.systems.shadowdark.spell;

import dev.ritualist.rules.Content;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The spells that ship with Ritualist. */
public final class Starters {
    /** By id. */
    public static final Map<String, Spell> SPELLS = load();

    private Starters() {}

    private static Map<String, Spell> load() {
        Map<String, Spell> spells = new LinkedHashMap<>();
        Content.lines("shadowdark/spells.txt").stream()
                .map(line ->
                        read(Stream.of(line.split("\\|", -1)).map(String::strip).toList()))
                .forEach(spell -> spells.put(spell.id(), spell));
        return Collections.unmodifiableMap(spells);
    }

    private static Spell read(List<String> cells) {
        String marks = cells.get(7);
        return new SpellSheet(
                        null,
                        cells.get(0),
                        Integer.valueOf(cells.get(1)),
                        List.of(cells.get(2).split(" ", -1)),
                        cells.get(3),
                        cells.get(4),
                        cells.get(8),
                        numbers(cells.get(5)),
                        cells.get(6),
                        null,
                        marks.contains("advantage"),
                        null,
                        marks.contains("extra"),
                        null)
                .filled(Map.of());
    }

    private static List<Figure> numbers(String cell) {
        int space = cell.lastIndexOf(' ');
        return space < 0
                ? List.of()
                : List.of(new Figure(
                        cell.substring(0, space), cell.substring(space + 1).replace("*", ""), cell.endsWith("*")));
    }
}
