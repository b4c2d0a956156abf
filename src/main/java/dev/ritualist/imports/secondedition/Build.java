package dev.ritualist.imports.secondedition;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Hints;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Attribute;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.sheet.Training;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A second edition character's level and attributes, and what follows from them whatever the file. */
final class Build {
    private static final Set<String> STARFINDER_CLASSES =
            Set.of("envoy", "mechanic", "mystic", "operative", "solarian", "soldier", "technomancer", "witchwarper");
    private static final Set<String> PATHFINDER_CLASSES = Set.of("""
            alchemist animist barbarian bard champion cleric commander druid exemplar fighter guardian gunslinger
            inventor investigator kineticist magus monk necromancer oracle psychic ranger rogue runesmith sorcerer
            summoner swashbuckler thaumaturge witch wizard""".split("\\s+"));
    static final List<String> STARFINDER_SKILLS = List.of("computers", "piloting");

    final Draft draft;
    final String className;
    private final @Nullable Integer level;
    private final Map<Attribute, Integer> attributes = new EnumMap<>(Attribute.class);

    /** {@code modifiers} gives each attribute's by its abbreviation. */
    Build(Draft draft, String className, @Nullable Integer level, Function<String, @Nullable Integer> modifiers) {
        this.draft = draft;
        this.className = className;
        this.level = level;
        draft.need("level", level, "a level, and so none of the totals");
        for (Attribute attribute : Attribute.values()) {
            String name = attribute.name().toLowerCase(Locale.ROOT);
            Integer modifier = modifiers.apply(Basics.abbreviation(name));
            draft.need("attributes." + name, modifier, "their " + Words.title(name));
            attributes.compute(attribute, (key, none) -> modifier);
        }
    }

    /** The class tells the game. One that neither has published is taken to be for the game that is wanted. */
    boolean hasStarfinderClass(Hints hints) {
        return STARFINDER_CLASSES.contains(className)
                || ("sf2e".equals(hints.system()) && !PATHFINDER_CLASSES.contains(className));
    }

    /** The keys of a game's saves, Perception and skills. */
    static List<String> checks(boolean starfinder) {
        return Stream.of(
                        Skills.SAVES,
                        List.of(Skills.PERCEPTION),
                        Skills.STANDARD,
                        starfinder ? STARFINDER_SKILLS : List.<String>of())
                .flatMap(List::stream)
                .toList();
    }

    /** "Warfare" or "Warfare Lore" as "warfareLore". */
    static String lore(String name) {
        String key = Words.key(name.replaceAll("(?i)\\blore\\b", "") + " Lore");
        return Skills.isKey(key) ? key : Skills.LORE;
    }

    static Optional<Attribute> attribute(JsonNode name) {
        return Basics.ability(name).map(ability -> Attribute.valueOf(ability.toUpperCase(Locale.ROOT)));
    }

    /** From 0 for untrained to 4 for legendary. */
    static Proficiency proficiency(int rank) {
        return List.of(Proficiency.values()).get(Math.max(0, Math.min(4, rank)));
    }

    /** For what depends on the level only a little, such as the rank of a focus spell. */
    int level() {
        return requireNonNullElse(level, 1);
    }

    @Nullable
    Integer modifier(Attribute attribute) {
        return attributes.get(attribute);
    }

    /** There is none without the level and the attribute. */
    @Nullable
    Integer total(@Nullable Attribute attribute, Proficiency proficiency, int more) {
        Integer modifier = attribute == null ? null : modifier(attribute);
        return level == null || modifier == null ? null : modifier + proficiency.bonus(level) + more;
    }

    void check(String key, Proficiency proficiency, int more) {
        draft.put("skills." + key, new Training(proficiency, total(Skills.attribute(key), proficiency, more)));
    }

    @Nullable
    Integer maxHp(@Nullable Integer once, @Nullable Integer perLevel) {
        Integer constitution = modifier(Attribute.CONSTITUTION);
        return once == null || perLevel == null || level == null || constitution == null
                ? null
                : once + level * (perLevel + constitution);
    }

    /** A credit is worth a silver piece. */
    void money(long copper, boolean starfinder) {
        int unit = starfinder ? 10 : 100;
        draft.put("money", copper / unit);
        if (copper % unit != 0) {
            draft.skipped("money", "Small change is left out.");
        }
    }

    static long copper(JsonNode coins) {
        return coins.path("pp").asInt() * 1000L
                + coins.path("gp").asInt() * 100L
                + (coins.path("sp").asInt() + (long) coins.path("credits").asInt()) * 10
                + coins.path("cp").asInt();
    }

    /** Keeps those of their feats and class features that change how they cast. */
    void feats(List<String> names) {
        Set<String> ids = names.stream()
                .map(name -> Words.id(name.split("\\(", 2)[0]))
                .collect(Collectors.toCollection(HashSet::new));
        if (className.equals("wizard")
                && ids.stream().anyMatch(id -> id.contains("school"))
                && ids.stream().noneMatch(id -> id.contains("universalist") || id.contains("unified-magical"))) {
            ids.add("specialist");
        }
        draft.put(
                "feats",
                Stream.of(Feat.values())
                        .filter(feat -> ids.contains(Words.id(feat.name())))
                        .toList());
        if (ids.contains("specialist") || className.equals("sorcerer")) {
            draft.skipped("casting", "The file does not say which spells come from their school or bloodline.");
        }
        draft.skipped(null, "Most gear is left out, and so are feats that change neither a total nor casting.");
    }
}
