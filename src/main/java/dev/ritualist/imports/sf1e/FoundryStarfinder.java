package dev.ritualist.imports.sf1e;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Format;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imported;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Starfinder 1e character from Foundry. */
public final class FoundryStarfinder implements Format<JsonNode> {
    private static final int MOST_ENTRIES = 100;
    private static final Map<String, String> SKILLS = Skills.ALL.stream()
            .collect(Collectors.toMap(
                    skill -> switch (skill) {
                        case "lifeScience" -> "lsc";
                        case "physicalScience" -> "phs";
                        default -> skill.substring(0, 3);
                    },
                    skill -> skill));
    static final Map<CastingClass, String> LISTS = Map.of(
            CastingClass.MYSTIC,
            "myst",
            CastingClass.PRECOG,
            "precog",
            CastingClass.TECHNOMANCER,
            "tech",
            CastingClass.WITCHWARPER,
            "wysh");

    @Override
    public boolean recognises(JsonNode file) {
        Document actor = Document.of(file);
        return actor.is("character") && actor.at("/skills").has("mys");
    }

    @Override
    public Imported read(JsonNode file, Hints hints) {
        Document actor = Document.of(file);
        List<Document> classes = actor.items("class").stream()
                .filter(career -> Totals.levels(career) > 0)
                .limit(MOST_ENTRIES)
                .toList();
        Draft draft = Basics.begin(
                file.path("name"),
                Stream.concat(Stream.of(actor.item("race")), classes.stream())
                        .map(item -> item.json().path("name")));
        draft.need(
                "level",
                Careers.level(
                        classes.stream().map(career -> career.at("/levels")).toList()),
                "a class level");
        Modifiers modifiers = new Modifiers(actor);
        Totals totals = new Totals(actor, classes, modifiers);
        actor.at("/skills")
                .propertyStream()
                .limit(MOST_ENTRIES)
                .sorted(Map.Entry.comparingByKey())
                .forEach(skill -> skill(draft, skill.getKey(), skill.getValue(), totals));
        draft.put("saves", totals.saves());
        boolean derivable = !classes.isEmpty() && totals.scores().size() == Basics.ABILITIES.size();
        pool(draft, "stamina", "Stamina Points", actor.at("/attributes/sp"), derivable ? totals.stamina() : null);
        pool(draft, "hp", "Hit Points", actor.at("/attributes/hp"), derivable ? totals.hp() : null);
        pool(draft, "resolve", "Resolve Points", actor.at("/attributes/rp"), derivable ? totals.resolve() : null);
        draft.put("tempHp", Tree.number(actor.at("/attributes/hp/temp")));
        draft.need("credits", Tree.number(actor.at("/currency/credit")), "their credits");
        draft.put("resistances", modifiers.resistances());
        draft.put(
                "conditions",
                actor.at("/conditions")
                        .propertyStream()
                        .filter(condition -> condition.getValue().asBoolean())
                        .map(condition -> Map.of("name", condition.getKey()))
                        .toList());
        magic(draft, actor, classes, new Careers(draft, totals.scores()));
        for (String field : List.of("skills", "saves")) {
            if (derivable && modifiers.unread().isEmpty()) {
                draft.read(field, "The " + field + " are worked out from the abilities, classes, feats and gear.");
            } else {
                draft.estimated(field, "The " + field + " are worked out without everything that bears on them.");
            }
        }
        Basics.skip(draft, null, "These have a modifier that could not be worked out", modifiers.unread());
        draft.skipped(null, "Gear, feats, passing effects and situational bonuses are left out.");
        return Imported.of("Foundry character", "sf1e", draft.item());
    }

    /** Professions are "pro", "pro1" and so on. */
    private static void skill(Draft draft, String stored, JsonNode skill, Totals totals) {
        String key = stored.startsWith("pro")
                ? Words.key(Skills.PROFESSION + " " + skill.path("subname").asText(""))
                : SKILLS.get(stored);
        if (key == null) {
            draft.skipped("skills", Words.quote(stored) + " is not a skill that Ritualist knows.");
        } else if (skill.isObject() && (!stored.startsWith("pro") || totals.ranks(stored) > 0)) {
            draft.put("skills." + key + ".bonus", totals.skill(stored));
            draft.put("skills." + key + ".ranks", totals.ranks(stored));
        }
    }

    /** Foundry works a maximum out afresh whenever it loads a character, so the stored one can be stale. */
    private static void pool(Draft draft, String field, String what, JsonNode pool, @Nullable Integer byRules) {
        Integer left = Tree.number(pool.path("value"));
        Integer stored = Tree.number(pool.path("max"));
        boolean stale = stored == null || stored <= 0 || (left != null && left > stored);
        Basics.pool(draft, field, what, left, stale && byRules != null ? byRules : stored);
        if (!stale && byRules != null && !byRules.equals(stored)) {
            draft.estimated(
                    field + ".max", "The file stores " + stored + " " + what + ", but its items give " + byRules + ".");
        }
    }

    private static void magic(Draft draft, Document actor, List<Document> classes, Careers careers) {
        Map<CastingClass, List<Known>> spells = new LinkedHashMap<>();
        for (Document career : classes) {
            String field = Careers.field(career.name());
            draft.put(field + ".level", Totals.levels(career));
            Careers.casting(career.name()).ifPresent(casting -> {
                spells.put(casting, new ArrayList<>());
                careers.bySlot(field + ".spent", slot -> {
                    int perDay = careers.slots(casting, Totals.levels(career), slot);
                    return spent(draft, field, actor.at("/spells/spell" + slot), career, perDay);
                });
                draft.read(
                        field, "Slots per day follow from the class level and " + Words.title(casting.ability()) + ".");
            });
        }
        List<String> innate = new ArrayList<>();
        for (Document spell : actor.items("spell")) {
            Integer level = Tree.number(spell.at("/level"));
            if (spells.isEmpty() || spell.at("/preparation/mode").asText().matches("innate|always")) {
                innate.add(spell.name());
            } else if (level == null) {
                draft.skipped(null, "The spell " + Words.quote(spell.name()) + " has no level.");
            } else {
                requireNonNull(spells.get(classOf(draft, spell, List.copyOf(spells.keySet()))))
                        .add(new Known(spell.name(), level));
            }
        }
        spells.forEach((casting, known) -> careers.spells(casting.key(), known));
        careers.skipInnate(innate);
    }

    /** A file stores what is left, by class in newer versions, beside a maximum that can be stale. */
    private static int spent(Draft draft, String field, JsonNode slots, Document career, int perDay) {
        int stored = slots.path("max").asInt();
        Integer left = Tree.number(
                slots.has("perClass") || stored == 0
                        ? slots.path("perClass").path(career.slug()).path("value")
                        : slots.path("value"));
        if (left == null || left >= perDay) {
            return 0;
        }
        if (stored > 0 && stored < perDay) {
            draft.estimated(
                    field + ".spent", "The file stores fewer slots per day than the rules give. The rules count.");
            return stored - left;
        }
        return perDay - left;
    }

    private static CastingClass classOf(Draft draft, Document spell, List<CastingClass> classes) {
        List<CastingClass> listing = classes.stream()
                .filter(casting ->
                        spell.at("/allowedClasses").path(LISTS.get(casting)).asBoolean())
                .toList();
        CastingClass chosen = (listing.isEmpty() ? classes : listing).get(0);
        if (classes.size() > 1 && listing.size() != 1) {
            draft.estimated(
                    Careers.field(chosen.key()) + ".spells",
                    spell.name() + " is taken to be a " + chosen.key() + " spell.");
        }
        return chosen;
    }
}
