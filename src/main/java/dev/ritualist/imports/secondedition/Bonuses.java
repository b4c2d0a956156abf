package dev.ritualist.imports.secondedition;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Stack;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Attribute;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Skills;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a Foundry character's feats, gear and armor add to their numbers. */
final class Bonuses {
    /** Starfinder's grades of armor, each with its bonus to AC and to saves. */
    private static final Map<String, List<Integer>> GRADES = Map.of(
            "tactical",
            List.of(1, 0),
            "advanced",
            List.of(1, 1),
            "superior",
            List.of(2, 1),
            "elite",
            List.of(2, 2),
            "ultimate",
            List.of(3, 2),
            "paragon",
            List.of(3, 3));

    private final Build build;
    private final RuleElements rules;
    private final Map<String, List<RuleElements.Rule>> bySelector = new HashMap<>();
    private final Document armor;

    Bonuses(Document actor, Build build, RuleElements rules) {
        this.build = build;
        this.rules = rules;
        rules.holding("FlatModifier")
                .forEach(rule -> rule.texts("selector")
                        .forEach(selector -> bySelector
                                .computeIfAbsent(selector, key -> new ArrayList<>())
                                .add(rule)));
        armor = actor.items("armor").stream()
                .filter(worn -> worn.at("/equipped/inSlot").asBoolean()
                        && worn.at("/equipped/carryType").asText().equals("worn"))
                .findFirst()
                .orElse(Document.NONE);
    }

    /** Beyond the attribute and the proficiency. */
    int toCheck(String key, Proficiency proficiency) {
        Attribute attribute = Skills.attribute(key);
        String based = Basics.abbreviation(attribute.name().toLowerCase(Locale.ROOT));
        List<String> selectors = new ArrayList<>(List.of(Words.id(Words.title(key)), "all", "check", based + "-based"));
        Stack stack = new Stack();
        if (Skills.SAVES.contains(key)) {
            selectors.add("saving-throw");
            stack.add("item", improvement(1, "/runes/resilient"));
        } else if (Skills.isSkill(key)) {
            selectors.addAll(
                    List.of("skill-check", based + "-skill-check", Skills.isLore(key) ? "lore-skill-check" : ""));
            stack.add("", attribute == Attribute.STRENGTH || attribute == Attribute.DEXTERITY ? checkPenalty(key) : 0);
        }
        // A feat's proficiency bonus, such as Untrained Improvisation's, takes the place of a lower one.
        int own = proficiency.bonus(build.level());
        stack.add("proficiency", own);
        return add(stack, selectors) - own;
    }

    @Nullable
    Integer ac(Ranks ranks) {
        Stack stack = new Stack();
        stack.add("item", armor.at("/acBonus", "/armor/value").asInt() + improvement(0, "/runes/potency"));
        int dexterity = requireNonNullElse(build.modifier(Attribute.DEXTERITY), 0);
        int capped = Math.max(0, dexterity - armor.at("/dexCap", "/dex/value").asInt(dexterity));
        return build.total(
                Attribute.DEXTERITY,
                ranks.in(armor.at("/category").asText("unarmored")),
                10 - capped + add(stack, List.of("ac", "all", "dex-based")));
    }

    int to(String... selectors) {
        return add(new Stack(), List.of(selectors));
    }

    /** Those that swap an attribute for another have no value of their own, and are passed over. */
    private int add(Stack stack, List<String> selectors) {
        selectors.stream()
                .flatMap(selector -> bySelector.getOrDefault(selector, List.of()).stream())
                .forEach(rule -> rules.value(rule).ifPresent(value -> {
                    String type = rule.json().path("type").asText();
                    stack.add(type, type.equals("proficiency") ? Math.max(0, value) : value);
                }));
        return stack.total();
    }

    private int improvement(int column, String rune) {
        List<Integer> grade = GRADES.get(armor.at("/grade").asText());
        return grade == null ? armor.at(rune).asInt() : grade.get(column);
    }

    /** Enough Strength lifts it, except from Stealth in noisy armor. */
    private int checkPenalty(String skill) {
        boolean strong = requireNonNullElse(build.modifier(Attribute.STRENGTH), 0)
                >= armor.at("/strength").asInt();
        boolean applies = switch (skill) {
            case "stealth" -> !strong || armor.hasTrait("noisy");
            case "acrobatics", "athletics" -> !strong && !armor.hasTrait("flexible");
            default -> !strong;
        };
        return applies ? armor.at("/checkPenalty").asInt() : 0;
    }
}
