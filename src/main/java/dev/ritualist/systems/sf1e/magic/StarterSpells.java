package dev.ritualist.systems.sf1e.magic;

import dev.ritualist.rules.Content;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The spells that ship with Ritualist. They are Open Game Content, so they are data, apart from the code. */
public final class StarterSpells {
    public static final Map<String, Spell> BY_ID = load();

    private StarterSpells() {}

    private static Map<String, Spell> load() {
        Map<String, Spell> spells = new LinkedHashMap<>();
        // The file's notice comes before the first divider.
        Pattern.compile("(?m)^====$")
                .splitAsStream(Content.text("ogl/sf1e-spells.txt"))
                .skip(1)
                .map(block -> read(block.strip().lines().toList()))
                .forEach(spell -> spells.put(spell.id(), spell));
        return Collections.unmodifiableMap(spells);
    }

    /** A name, and then lines such as "Level: 1-6". */
    private static Spell read(List<String> lines) {
        Map<String, String> entries = lines.stream()
                .skip(1)
                .map(line -> line.split(": ", 2))
                .collect(Collectors.toMap(entry -> entry[0], entry -> entry[1]));
        UnaryOperator<String> entry = label -> entries.getOrDefault(label, "");
        String[] levels = entry.apply("Level").split("-", 2);
        return new Spell(
                lines.get(0),
                entry.apply("Source"),
                CastingClass.ALL.stream()
                        .filter(each -> entry.apply("Classes").contains(each.key()))
                        .toList(),
                Integer.parseInt(levels[0]),
                levels.length > 1 ? Integer.valueOf(levels[1]) : null,
                entry.apply("Casting Time"),
                entry.apply("Range"),
                entry.apply("Duration"),
                entry.apply("Save"),
                entries.containsKey("Dice") ? List.of(entry.apply("Dice").split(", ", -1)) : List.of(),
                entry.apply("Rolls"),
                entries.containsKey("Adds Modifier"),
                entries.containsKey("Scales"),
                entry.apply("Description"));
    }
}
