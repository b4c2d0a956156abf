package dev.ritualist.imports.shadowdark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Tree;
import dev.ritualist.rules.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shadowdark's ability scores, which a sheet holds as modifiers. */
final class Stats {
    private static final int MOST = 4;

    private Stats() {}

    /** Writes each modifier from the score for an abbreviation such as "int", and gives them by full name. */
    static Map<String, Integer> write(Draft draft, Function<String, @Nullable Integer> scores) {
        Map<String, Integer> modifiers = new HashMap<>();
        for (String ability : Basics.ABILITIES) {
            Integer score = scores.apply(Basics.abbreviation(ability));
            if (score != null) {
                modifiers.put(ability, Math.max(-MOST, Math.min(MOST, Basics.modifier(score))));
            }
            draft.need("abilities." + ability, modifiers.get(ability), "a score for " + Words.title(ability));
        }
        return modifiers;
    }

    /** In whole gold pieces, of ten silver or a hundred copper. */
    static void gold(Draft draft, JsonNode gold, JsonNode silver, JsonNode copper) {
        Integer pieces = Tree.number(gold);
        draft.need(
                "gold", pieces == null ? null : pieces + (silver.asLong() * 10 + copper.asLong()) / 100, "their gold");
    }
}
