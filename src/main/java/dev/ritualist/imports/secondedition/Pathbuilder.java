package dev.ritualist.imports.secondedition;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Format;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imported;
import dev.ritualist.imports.Tree;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Attribute;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Skills;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A second edition character from Pathbuilder, or from Hephaistos, which writes the same shape. */
public final class Pathbuilder implements Format<JsonNode> {
    private static final Pattern RESISTANCE = Pattern.compile("(\\p{L}[\\p{L} ]{0,39}) (\\d{1,4})");

    /** The Strength that frees anyone from the check penalty of common armor. */
    private static final Map<String, Integer> ARMOR_STRENGTH = Map.of("light", 1, "medium", 3, "heavy", 4);

    @Override
    public boolean recognises(JsonNode file) {
        return unwrapped(file).has("abilities") && unwrapped(file).has("proficiencies");
    }

    private static JsonNode unwrapped(JsonNode file) {
        return file.has("build") ? file.path("build") : file;
    }

    @Override
    public Imported read(JsonNode wrapped, Hints hints) {
        JsonNode file = unwrapped(wrapped);
        Draft draft = Basics.begin(file.path("name"), Stream.of(file.path("ancestry"), file.path("class")));
        Build build = new Build(draft, Tree.id(file.path("class")), Tree.number(file.path("level")), ability -> {
            Integer score = Tree.number(file.path("abilities").path(ability));
            return score == null ? null : Basics.modifier(score);
        });
        boolean starfinder = build.hasStarfinderClass(hints)
                || Build.STARFINDER_SKILLS.stream()
                        .anyMatch(
                                skill -> file.path("proficiencies").path(skill).asInt() > 0);
        List<String> feats = Stream.concat(
                        file.path("feats")
                                .valueStream()
                                .map(feat -> feat.path(0).asText()),
                        Tree.texts(file.path("specials")).stream())
                .toList();
        checks(
                build,
                file,
                starfinder,
                feats.contains("Untrained Improvisation") || feats.contains("Clever Improviser"));
        armor(build, file);
        hp(build, tidied(file.path("attributes")));
        resistances(draft, file.path("resistances"));
        if (file.path("money").isObject()) {
            build.money(Build.copper(file.path("money")), starfinder);
        } else {
            draft.ask("money", "The file does not give their money.");
        }
        PathbuilderSpells.read(build, file);
        draft.put(
                "rituals",
                Tree.texts(file.path("rituals")).stream().map(Words::id).toList());
        build.feats(feats);
        boolean hephaistos = starfinder && !file.has("specificProficiencies");
        return Imported.of(hephaistos ? "Hephaistos" : "Pathbuilder 2e", starfinder ? "sf2e" : "pf2e", draft.item());
    }

    private static void checks(Build build, JsonNode file, boolean starfinder, boolean improvises) {
        Map<String, Integer> mods = new HashMap<>();
        file.path("mods")
                .forEachEntry((name, bonuses) -> mods.put(
                        Words.key(name),
                        bonuses.valueStream().mapToInt(JsonNode::asInt).sum()));
        if (!file.has("mods")) {
            Skills.SAVES.forEach(save -> mods.put(save, resilience(file)));
            build.draft.estimated("skills", "This file lists no bonuses from gear or feats, so the totals may be low.");
        } else {
            build.draft.read(
                    "skills", "The totals are worked out from level, attributes, proficiency and the bonuses listed.");
        }
        JsonNode listed = tidied(file.path("proficiencies"));
        Map<String, JsonNode> proficiencies = new LinkedHashMap<>();
        Build.checks(starfinder).forEach(key -> proficiencies.put(key, listed.path(key)));
        file.path("lores")
                .forEach(lore -> proficiencies.put(Build.lore(lore.path(0).asText()), lore.path(1)));
        proficiencies.forEach((key, stored) -> {
            Integer bonus = Tree.number(stored);
            if (bonus == null) {
                build.draft.ask(
                        "skills." + key, "The file does not give their proficiency in " + Words.title(key) + ".");
                return;
            }
            Proficiency proficiency = Build.proficiency(bonus / 2);
            int more = mods.getOrDefault(key, mods.getOrDefault(key.replaceFirst("Lore$", ""), 0));
            if (improvises && proficiency == Proficiency.UNTRAINED && Skills.isSkill(key)) {
                int level = build.level();
                more += Math.max(0, level - (level < 5 ? 2 : level < 7 ? 1 : 0));
                build.draft.estimated(
                        "skills", "Untrained skills include Untrained Improvisation, by the remastered rule.");
            }
            build.check(key, proficiency, more);
        });
    }

    private static Stream<JsonNode> worn(JsonNode file) {
        return file.path("armor")
                .valueStream()
                .filter(armor -> armor.path("worn").asBoolean());
    }

    private static int resilience(JsonNode file) {
        return worn(file)
                .map(armor -> Tree.id(armor.path("res")))
                .filter(rune -> rune.contains("resilient"))
                .mapToInt(rune -> rune.contains("major") ? 3 : rune.contains("greater") ? 2 : 1)
                .max()
                .orElse(0);
    }

    private static void armor(Build build, JsonNode file) {
        Integer ac = Tree.number(file.at("/acTotal/acTotal"));
        Integer unarmored = Tree.number(file.at("/proficiencies/unarmored"));
        if (ac == null && unarmored != null && worn(file).findAny().isEmpty()) {
            ac = build.total(Attribute.DEXTERITY, Build.proficiency(unarmored / 2), 10);
            build.draft.estimated("ac", "The file gives no AC and no worn armor, so this is their AC without any.");
        }
        build.draft.need("ac", ac, "an AC");
        int strength = requireNonNullElse(build.modifier(Attribute.STRENGTH), 0);
        if (worn(file)
                .anyMatch(armor -> strength
                        < ARMOR_STRENGTH.getOrDefault(armor.path("prof").asText(), strength))) {
            Stream.of("acrobatics", "athletics", "stealth", "thievery")
                    .forEach(skill -> build.draft.estimated(
                            "skills." + skill, "Any check penalty for their armor is not in the file."));
        }
    }

    /** Some versions wrote keys with a stray space, such as "bonushp ". */
    private static JsonNode tidied(JsonNode fields) {
        ObjectNode tidy = Json.PLAIN.createObjectNode();
        fields.forEachEntry((name, value) -> tidy.set(name.strip(), value));
        return tidy;
    }

    private static void hp(Build build, JsonNode parts) {
        Integer max = build.maxHp(plus(parts, "ancestryhp", "bonushp"), plus(parts, "classhp", "bonushpPerLevel"));
        Basics.pool(build.draft, "hp", "Hit Points", null, max);
    }

    private static @Nullable Integer plus(JsonNode parts, String needed, String bonus) {
        Integer points = Tree.number(parts.path(needed));
        return points == null ? null : points + parts.path(bonus).asInt();
    }

    private static void resistances(Draft draft, JsonNode resistances) {
        for (String words : Tree.texts(resistances)) {
            Matcher found = RESISTANCE.matcher(words);
            if (found.matches()) {
                draft.put("resistances." + found.group(1).toLowerCase(Locale.ROOT), Integer.valueOf(found.group(2)));
            } else {
                draft.skipped("resistances", "The resistance " + Words.quote(words) + " is not a type and an amount.");
            }
        }
    }
}
