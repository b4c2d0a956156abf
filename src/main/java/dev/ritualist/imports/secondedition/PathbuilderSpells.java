package dev.ritualist.imports.secondedition;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ritualist.imports.Tree;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.sheet.Source;
import java.util.List;
import java.util.stream.IntStream;

/** The spells in a Pathbuilder file, which gives only their names and ranks. */
final class PathbuilderSpells {
    private PathbuilderSpells() {}

    static void read(Build build, JsonNode file) {
        Caster caster = new Caster(build);
        file.path("spellCasters").forEach(source -> source(build, caster, source));
        file.path("focus")
                .forEachEntry((tradition, byAttribute) -> byAttribute.forEachEntry(
                        (attribute, focus) -> focus(build, caster, tradition, attribute, focus)));
        caster.finish(entry -> entry.name.contains("Archetype"));
        Integer points = Tree.number(Tree.first(file, "/focusPoints", "/focus/focusPoints"));
        if (points != null && points != caster.focusPool()) {
            build.draft.estimated(
                    "casting",
                    "The file has " + Words.count(points, "Focus Point") + ", but its focus spells give "
                            + caster.focusPool() + ", which is what counts.");
        }
    }

    private static void source(Build build, Caster caster, JsonNode source) {
        Source.Kind kind = source.path("innate").asBoolean()
                ? Source.Kind.INNATE
                : Tree.id(source.path("spellcastingType")).equals("spontaneous")
                        ? Source.Kind.SPONTANEOUS
                        : Source.Kind.PREPARED;
        Caster.Entry entry = caster.add(
                requireNonNullElse(Tree.text(source.path("name")), "Spells"), kind, source.path("magicTradition"));
        castsWith(build, entry, source.path("ability"), source);
        List<List<String>> listed = byRank(source.path("spells"));
        List<List<String>> prepared = byRank(source.path("prepared"));
        List<Integer> slots = IntStream.rangeClosed(0, Caster.HIGHEST_RANK)
                .mapToObj(rank -> source.path("perDay").path(rank).asInt())
                .toList();
        if (kind != Source.Kind.INNATE && source.path("perDay").isArray()) {
            entry.slots.addAll(slots);
        }
        // A caster with no spellbook lists what they have prepared, so the list fits their slots.
        if (prepared.stream().allMatch(List::isEmpty)
                && IntStream.range(0, slots.size())
                        .allMatch(rank -> listed.get(rank).size() <= slots.get(rank))) {
            prepared = listed;
        }
        for (int rank = 0; rank < slots.size(); rank++) {
            List<String> spells = listed.get(rank);
            for (String spell : spells) {
                int uses = rank == 0 ? 0 : Math.max(1, slots.get(rank) / spells.size());
                entry.know(spell, rank, false, kind == Source.Kind.INNATE ? uses : null);
            }
            for (String spell : kind == Source.Kind.PREPARED ? prepared.get(rank) : List.<String>of()) {
                entry.know(spell, rank, false, null);
                entry.prepare(spell, rank);
            }
        }
        if (kind == Source.Kind.SPONTANEOUS && build.level() >= 3) {
            build.draft.skipped("casting", "The file does not say which spells are signature spells.");
        }
    }

    /** Focus spells are always cast at half their level, rounded up. */
    private static void focus(Build build, Caster caster, String tradition, String attribute, JsonNode focus) {
        Caster.Entry entry =
                caster.add(Words.title(tradition) + " Focus Spells", Source.Kind.FOCUS, TextNode.valueOf(tradition));
        castsWith(build, entry, TextNode.valueOf(attribute), focus);
        Tree.texts(focus.path("focusCantrips")).forEach(spell -> entry.know(spell, 0, false, null));
        Tree.texts(focus.path("focusSpells")).forEach(spell -> entry.know(spell, (build.level() + 1) / 2, false, null));
    }

    private static void castsWith(Build build, Caster.Entry entry, JsonNode attribute, JsonNode source) {
        int item = source.path("itemBonus").asInt();
        int rank = source.path("proficiency").asInt() / 2;
        if (rank == 0 || Build.attribute(attribute).isEmpty()) {
            build.draft.estimated(
                    "casting",
                    "The file does not give both an attribute and a proficiency for " + Words.quote(entry.name) + ".");
        }
        entry.castsWith(
                build, Build.attribute(attribute).orElse(null), Build.proficiency(Math.max(1, rank)), item, item);
    }

    private static List<List<String>> byRank(JsonNode lists) {
        return IntStream.rangeClosed(0, Caster.HIGHEST_RANK)
                .mapToObj(rank -> lists.valueStream()
                        .filter(list -> list.path("spellLevel").asInt(-1) == rank)
                        .flatMap(list -> Tree.texts(list.path("list")).stream())
                        .toList())
                .toList();
    }
}
