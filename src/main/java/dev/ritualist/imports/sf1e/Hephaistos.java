package dev.ritualist.imports.sf1e;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Format;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imported;
import dev.ritualist.imports.Tree;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.SlotTable;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Starfinder 1e character from Hephaistos, which stores its totals. */
public final class Hephaistos implements Format<JsonNode> {
    /** Ritualist takes these off a roll itself. */
    private static final Set<String> PENALISING = Set.of("exhausted", "fatigued", "frightened", "shaken", "sickened");

    @Override
    public boolean recognises(JsonNode file) {
        return file.has("abilityScores") && file.has("vitals");
    }

    @Override
    public Imported read(JsonNode file, Hints hints) {
        List<JsonNode> classes = file.path("classes").valueStream().toList();
        Draft draft = Basics.begin(
                file.path("name"),
                Stream.concat(Stream.of(file.path("race")), classes.stream()).map(part -> part.path("name")));
        draft.need(
                "level",
                Careers.level(classes.stream().map(each -> each.path("levels")).toList()),
                "a class level");
        skills(draft, file.path("skills"));
        Skills.SAVES.forEach(save ->
                draft.need("saves." + save, total(file.path("saves").path(save)), "a " + Words.title(save) + " save"));
        pool(draft, "stamina", "Stamina Points", file.at("/vitals/stamina"));
        pool(draft, "hp", "Hit Points", file.at("/vitals/health"));
        pool(draft, "resolve", "Resolve Points", file.at("/vitals/resolve"));
        draft.put("tempHp", Tree.number(file.at("/vitals/temporary")));
        draft.need("credits", Tree.number(file.path("credits")), "their credits");
        file.at("/resistances/er")
                .forEachEntry((type, resistance) ->
                        draft.put("resistances." + Words.id(type), Tree.number(resistance.path("value"))));
        conditions(draft, file.path("conditions"));
        magic(draft, file, classes);
        draft.read(null, "Skills, saves and pools are the totals that Hephaistos stored.");
        draft.skipped(null, "Gear, feats, damage reduction, situational bonuses and any drone are left out.");
        return Imported.of("Hephaistos", "sf1e", draft.item());
    }

    private static void skills(Draft draft, JsonNode skills) {
        if (skills.isEmpty()) {
            draft.ask("skills", "The file does not give any skills.");
        }
        for (JsonNode skill : skills) {
            String name = skill.path("skill").asText();
            String key = Words.key(
                    name.equals("Profession") ? name + " " + skill.path("name").asText("") : name);
            if (Skills.isSkill(key)) {
                draft.need("skills." + key + ".bonus", total(skill), "a total for " + Skills.title(key));
                draft.need(
                        "skills." + key + ".ranks", Tree.number(skill.path("ranks")), "ranks in " + Skills.title(key));
            } else {
                draft.skipped("skills", Words.quote(name) + " is not a skill that Ritualist knows.");
            }
        }
    }

    /** Without the penalties that would otherwise count twice. */
    private static @Nullable Integer total(JsonNode statistic) {
        Integer total = Tree.number(statistic.path("total"));
        int penalties = statistic
                .path("bonuses")
                .valueStream()
                .filter(bonus -> PENALISING.contains(Tree.id(bonus.path("source"))))
                .mapToInt(bonus -> bonus.path("value").asInt())
                .sum();
        return total == null ? null : total - penalties;
    }

    private static void pool(Draft draft, String field, String what, JsonNode pool) {
        Integer max = Tree.number(pool.path("max"));
        Integer damage = Tree.number(pool.path("damage"));
        Basics.pool(draft, field, what, max == null || damage == null ? null : max - damage, max);
    }

    private static void conditions(Draft draft, JsonNode conditions) {
        List<String> active = conditions
                .propertyStream()
                .filter(condition -> condition.getValue().path("active").asBoolean())
                .map(condition -> Words.id(Words.title(condition.getKey())))
                .toList();
        draft.put(
                "conditions", active.stream().map(name -> Map.of("name", name)).toList());
        if (active.stream().anyMatch(PENALISING::contains)) {
            Stream.of("skills", "saves")
                    .forEach(field -> draft.estimated(
                            field,
                            "Ritualist applies conditions itself. Check that the " + field + " do not include them."));
        }
    }

    private static void magic(Draft draft, JsonNode file, List<JsonNode> classes) {
        Map<String, Integer> scores = new HashMap<>();
        Basics.ABILITIES.forEach(ability -> scores.compute(
                ability,
                (name, none) ->
                        Tree.number(file.path("abilityScores").path(name).path("total"))));
        Careers careers = new Careers(draft, scores);
        for (JsonNode career : classes) {
            String name = career.path("name").asText();
            int level = career.path("levels").asInt();
            if (level > 0) {
                String field = Careers.field(name);
                draft.put(field + ".level", level);
                careers.spells(name, spells(draft, career));
                Careers.casting(name).ifPresent(casting -> {
                    // Both lists begin with 0-level spells, which use no slot.
                    careers.bySlot(
                            field + ".extraSlots",
                            slot -> career.path("spellsPerDay").path(slot).asInt()
                                    - careers.slots(casting, level, slot));
                    if (careers.bySlot(
                            field + ".spent",
                            slot -> career.path("spellsUsed").path(slot).asInt())) {
                        draft.estimated(field + ".spent", "These are taken to be the slots used today.");
                    }
                    draft.read(
                            field,
                            "Slots per day follow from the class level and " + Words.title(casting.ability()) + ".");
                });
            }
        }
        careers.skipInnate(file.path("additionalSpells")
                .valueStream()
                .map(spell -> Tree.first(spell, "/name", "/spell/name").asText("one with no name"))
                .toList());
    }

    /** A spell lists its level for each class, and several for one class if its level varies. */
    private static List<Known> spells(Draft draft, JsonNode career) {
        List<Known> spells = new ArrayList<>();
        int highest = SlotTable.highestLevel(Math.min(career.path("levels").asInt(), 20));
        for (JsonNode spell : career.path("spells")) {
            String name = Tree.text(spell.path("name"));
            List<Integer> levels = levels(spell.path("level"), Tree.id(career.path("name")));
            if (name == null || levels.isEmpty()) {
                draft.skipped(
                        null, "The spell " + Words.quote(spell.path("name").asText()) + " has no name or no level.");
                continue;
            }
            int level = levels.stream()
                    .filter(each -> each <= highest)
                    .max(Integer::compare)
                    .orElse(levels.get(0));
            if (levels.size() > 1) {
                draft.estimated(
                        Careers.field(career.path("name").asText()) + ".spells." + spells.size(),
                        name + " comes at several levels, and is taken to be "
                                + Known.levelWords(Math.min(level, Known.HIGHEST_LEVEL)) + ".");
            }
            spells.add(new Known(name, level));
        }
        return spells;
    }

    private static List<Integer> levels(JsonNode listed, String className) {
        Predicate<JsonNode> own = level -> Tree.id(level.path("class")).equals(className);
        return (listed.isArray() ? listed.valueStream() : Stream.of(listed))
                .filter(listed.valueStream().anyMatch(own) ? own : level -> true)
                .map(level -> Tree.number(level.isObject() ? level.path("level") : level))
                .filter(level -> level != null && level >= 0)
                .distinct()
                .sorted()
                .toList();
    }
}
