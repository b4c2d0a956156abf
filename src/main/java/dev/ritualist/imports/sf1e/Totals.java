package dev.ritualist.imports.sf1e;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The numbers that Foundry works out for a Starfinder 1e character, and does not store. */
final class Totals {
    private final Document actor;
    private final List<Document> classes;
    private final Modifiers modifiers;
    private final Map<String, Integer> scores = new LinkedHashMap<>();
    private final Map<String, Integer> abilityModifiers = new HashMap<>();
    private final int level;

    Totals(Document actor, List<Document> classes, Modifiers modifiers) {
        this.actor = actor;
        this.classes = classes;
        this.modifiers = modifiers;
        level = perLevel(career -> 1);
        modifiers.define("@details.level.value", level);
        classes.forEach(career -> modifiers.define("@classes." + career.slug() + ".levels", levels(career)));
        for (String ability : Basics.ABILITIES) {
            String key = Basics.abbreviation(ability);
            JsonNode stored = actor.at("/abilities").path(key);
            Integer base = Tree.number(stored.path("base"));
            if (base != null) {
                int score = raised(key, base)
                        - Math.abs(stored.path("drain").asInt())
                        - Math.abs(stored.path("userPenalty").asInt());
                scores.put(ability, score);
                abilityModifiers.put(
                        key,
                        Basics.modifier(score) - Math.abs(stored.path("damage").asInt()) / 2);
                modifiers.define("@abilities." + key + ".mod", modifier(key));
            }
        }
    }

    static int levels(Document career) {
        return career.at("/levels").asInt();
    }

    Map<String, Integer> scores() {
        return scores;
    }

    /** Ranks that a class grants are the least that they have, and do not add to those stored. */
    int ranks(String skill) {
        return Math.max(actor.at("/skills").path(skill).path("ranks").asInt(), modifiers.on("skill-ranks:" + skill));
    }

    /** A stored {@code value} is the class skill's bonus, which needs a rank. */
    int skill(String key) {
        JsonNode skill = actor.at("/skills").path(key);
        String ability = skill.path("ability").asText();
        int ranks = ranks(key);
        return ranks
                + (ranks > 0 && skill.path("value").asInt() > 0 ? 3 : 0)
                + modifier(ability)
                + skill.path("misc").asInt()
                + modifiers.on("skill:" + key, "ability-skills:" + ability, "all-skills")
                + (skill.path("hasArmorCheckPenalty").asBoolean() ? armorCheckPenalty() : 0);
    }

    /** A ring of resistance helps the lowest base save, and of equals the one with the lowest total. */
    Map<String, Integer> saves() {
        record Save(String name, String stored, int base, int ability) {}
        List<Save> saves = List.of(
                new Save(Skills.FORTITUDE, "fort", baseSave("fort"), modifier("con")),
                new Save(Skills.REFLEX, "reflex", baseSave("ref"), modifier("dex")),
                new Save(Skills.WILL, "will", baseSave("will"), modifier("wis")));
        Comparator<Save> order = Comparator.comparingInt(Save::base).thenComparingInt(Save::ability);
        Map<String, Integer> totals = new LinkedHashMap<>();
        for (Save save : saves) {
            int bonus = modifiers.on(
                    "saves",
                    "save:" + save.stored,
                    save.equals(Collections.min(saves, order)) ? "save:lowest" : "",
                    save.equals(Collections.max(saves, order)) ? "save:highest" : "");
            int misc = actor.at("/attributes").path(save.stored).path("misc").asInt();
            totals.put(save.name, save.base + save.ability + misc + bonus);
        }
        return totals;
    }

    int hp() {
        return actor.item("race").at("/hp/value").asInt()
                + perLevel(career -> career.at("/hp/value").asInt())
                + modifiers.on("hit-points");
    }

    int stamina() {
        return perLevel(career -> Math.max(0, career.at("/sp/value").asInt() + modifier("con")))
                + modifiers.on("stamina-points");
    }

    int resolve() {
        int key = classes.stream()
                .mapToInt(career -> modifier(career.at("/kas").asText()))
                .max()
                .orElse(0);
        return Math.max(1, Math.max(1, level / 2) + key) + modifiers.on("resolve-points");
    }

    private int modifier(String ability) {
        return abilityModifiers.getOrDefault(ability, 0);
    }

    /** An increase is 2, or 1 from 17 up, and counts before any augmentation. */
    private int raised(String ability, int base) {
        int score = base
                + actor.item("race")
                        .at("/abilityMods/parts")
                        .valueStream()
                        .filter(part -> part.path(1).asText().equals(ability))
                        .mapToInt(part -> part.path(0).asInt())
                        .sum();
        JsonNode theme = actor.item("theme").at("/abilityMod");
        score += theme.path("ability").asText().equals(ability)
                ? theme.path("mod").asInt()
                : 0;
        for (Document increase : actor.items("asi")) {
            if (increase.at("/abilities").path(ability).asBoolean()) {
                score += score < 17 ? 2 : 1;
            }
        }
        return score + modifiers.on("ability-score:" + ability);
    }

    private int baseSave(String save) {
        return classes.stream()
                .mapToInt(career -> career.system().path(save).asText().equals("fast")
                        ? 2 + levels(career) / 2
                        : levels(career) / 3)
                .sum();
    }

    private int armorCheckPenalty() {
        return actor.items("equipment", "shield").stream()
                .filter(worn -> worn.at("/equipped").asBoolean())
                .mapToInt(worn -> Math.min(
                        0,
                        worn.at("/armor/acp", "/acp").asInt()
                                + modifiers.on(
                                        "acp:acp-all",
                                        "acp:acp-" + worn.at("/armor/type").asText())))
                .sum();
    }

    private int perLevel(ToIntFunction<Document> gain) {
        return classes.stream()
                .mapToInt(career -> levels(career) * gain.applyAsInt(career))
                .sum();
    }
}
