package dev.ritualist.imports.sf1e;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Tree;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.SlotTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A Starfinder 1e character's abilities, classes and spells, as any file gives them. */
final class Careers {
    private final Draft draft;
    private final Map<String, Integer> scores;

    Careers(Draft draft, Map<String, Integer> scores) {
        this.draft = draft;
        this.scores = scores;
        Basics.ABILITIES.forEach(ability ->
                draft.need("magic.abilities." + ability, scores.get(ability), "a score for " + Words.title(ability)));
    }

    /** A class's name may carry more, as in "Mystic (Enhanced)". */
    static Optional<CastingClass> casting(String className) {
        List<String> words = List.of(Words.id(className).split("-", -1));
        return CastingClass.ALL.stream()
                .filter(casting -> words.contains(casting.key()))
                .findFirst();
    }

    /** Where a class is on the sheet. */
    static String field(String className) {
        String id = casting(className).map(CastingClass::key).orElse(Words.id(className));
        return "magic.classes." + (id.isEmpty() ? "class" : id);
    }

    /** The character's level, if every class gives its own. */
    static @Nullable Integer level(List<JsonNode> classLevels) {
        return classLevels.isEmpty() || classLevels.stream().anyMatch(level -> Tree.number(level) == null)
                ? null
                : classLevels.stream().mapToInt(JsonNode::asInt).sum();
    }

    /** What the rules give a class of this level, bonus slots included. */
    int slots(CastingClass casting, int classLevel, int slot) {
        return SlotTable.slots(Math.min(classLevel, 20), scores.getOrDefault(casting.ability(), 10), false, slot);
    }

    void spells(String className, List<Known> spells) {
        if (casting(className).isEmpty()) {
            Basics.skip(
                    draft,
                    null,
                    "Ritualist does not cast for the class " + Words.quote(className) + ", so these are left out",
                    spells.stream().map(Known::name).toList());
        } else {
            draft.put(field(className) + ".spells", spells);
        }
    }

    /** Sets a count for each level of slot, unless they are all 0. */
    boolean bySlot(String field, IntUnaryOperator count) {
        List<Integer> counts = IntStream.rangeClosed(1, Known.HIGHEST_LEVEL)
                .mapToObj(slot -> Math.max(0, count.applyAsInt(slot)))
                .toList();
        boolean any = counts.stream().anyMatch(each -> each > 0);
        draft.put(field, any ? counts : null);
        return any;
    }

    void skipInnate(List<String> spells) {
        Basics.skip(draft, null, "Spell-like abilities use no slot, and are left out", spells);
    }
}
