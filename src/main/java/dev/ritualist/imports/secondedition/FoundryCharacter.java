package dev.ritualist.imports.secondedition;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Format;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imported;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.systems.secondedition.check.Attribute;
import dev.ritualist.systems.secondedition.check.Proficiency;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A Pathfinder 2e or Starfinder 2e character from Foundry, which stores choices and almost no totals. */
public final class FoundryCharacter implements Format<JsonNode> {
    @Override
    public boolean recognises(JsonNode file) {
        Document actor = Document.of(file);
        return actor.is("character")
                && Stream.of("/build", "/pfs", "/resources/heroPoints", "/details/keyability")
                        .anyMatch(field -> !actor.at(field).isMissingNode());
    }

    @Override
    public Imported read(JsonNode file, Hints hints) {
        Document actor = Document.of(file);
        Document career = actor.item("class");
        Draft draft = Basics.begin(
                file.path("name"),
                Stream.of(actor.item("ancestry"), career)
                        .map(item -> item.json().path("name")));
        Boosts boosts = new Boosts(actor);
        Build build = new Build(draft, career.slug(), Tree.number(actor.at("/details/level/value")), boosts::modifier);
        if (!boosts.isComplete()) {
            draft.estimated("attributes", "Some of their attribute boosts have not been chosen.");
        }
        RuleElements rules = new RuleElements(actor, build.level());
        for (String name : Basics.ABILITIES) {
            Integer modifier = build.modifier(Attribute.valueOf(name.toUpperCase(Locale.ROOT)));
            if (modifier != null) {
                rules.define("@actor.abilities." + Basics.abbreviation(name) + ".mod", modifier);
            }
        }
        Ranks ranks = new Ranks(actor, rules);
        Bonuses bonuses = new Bonuses(actor, build, rules);
        boolean starfinder = build.hasStarfinderClass(hints)
                || Tree.first(file, "/_stats/systemId", "/_stats/exportSource/systemId")
                        .asText()
                        .equals("sf2e");
        Map<String, Proficiency> checks = new LinkedHashMap<>();
        Build.checks(starfinder).forEach(key -> checks.put(key, ranks.in(key)));
        actor.items("lore")
                .forEach(lore -> checks.put(
                        Build.lore(lore.name()),
                        Build.proficiency(lore.at("/proficient/value").asInt())));
        checks.forEach((key, proficiency) -> build.check(key, proficiency, bonuses.toCheck(key, proficiency)));
        draft.put("ac", bonuses.ac(ranks));
        draft.estimated(
                "skills",
                "Foundry stores no totals. Skills and saves are worked out from their class, feats and gear.");
        draft.estimated("ac", "Their AC is worked out from their armor, without a shield.");
        hp(build, actor, rules, bonuses);
        rules.holding("Resistance")
                .forEach(rule -> rule.texts("type")
                        .filter(type -> type.matches("(?!custom)[a-z-]{1,40}"))
                        .forEach(type ->
                                rules.value(rule).ifPresent(amount -> draft.put("resistances." + type, amount))));
        build.money(copper(actor), starfinder);
        conditions(draft, actor);
        new FoundrySpellcasting(actor, build, ranks, bonuses).read();
        build.feats(actor.items("feat").stream().map(Document::name).toList());
        rules.report(draft);
        return Imported.of("Foundry character", starfinder ? "sf2e" : "pf2e", draft.item());
    }

    /** A character who is unhurt confirms the maximum. */
    private static void hp(Build build, Document actor, RuleElements rules, Bonuses bonuses) {
        Integer ancestry = Tree.number(actor.item("ancestry").at("/hp"));
        for (RuleElements.Rule rule : rules.holding("ActiveEffectLike")) {
            if (ancestry != null && rule.json().path("path").asText().equals("system.attributes.ancestryhp")) {
                boolean adds = rule.json().path("mode").asText().equals("add");
                ancestry = (adds ? ancestry : 0) + rules.value(rule).orElse(adds ? 0 : ancestry);
            }
        }
        Integer max = build.maxHp(ancestry, Tree.number(actor.item("class").at("/hp")));
        if (max != null) {
            max += bonuses.to("hp") + build.level() * bonuses.to("hp-per-level");
        }
        Integer left = Tree.number(actor.at("/attributes/hp/value"));
        Basics.pool(build.draft, "hp", "Hit Points", left, max);
        if (max != null && !max.equals(left)) {
            build.draft.estimated(
                    "hp.max", "Their maximum Hit Points are worked out from their ancestry, class and feats.");
        }
    }

    /** A credstick's price is what is on it. */
    private static long copper(Document actor) {
        return actor.items("treasure").stream()
                .filter(item -> item.at("/stackGroup").asText().equals("coins")
                        || item.at("/category").asText().matches("coin|credstick"))
                .mapToLong(item -> Build.copper(item.at("/price/value"))
                        * item.at("/quantity").asInt(1))
                .sum();
    }

    private static void conditions(Draft draft, Document actor) {
        draft.put(
                "conditions",
                actor.items("condition").stream()
                        .map(condition -> (condition.slug() + " "
                                        + condition.at("/value/value").asText(""))
                                .strip())
                        .distinct()
                        .map(name -> Map.of("name", name))
                        .toList());
        Basics.skip(
                draft,
                "conditions",
                "Passing effects are left out",
                actor.items("effect").stream().map(Document::name).toList());
    }
}
