package dev.ritualist.systems.sf1e.magic;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.world.Terms;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The part of a sheet that spellcasting reads.
 *
 * @param abilities scores, by name in lower case
 * @param classes by name in lower case, whether they cast or not
 * @param locked for each spell that they failed to scribe, by id, the character level at which they failed
 */
public record Magic(
        @OrEmpty Map<String, Integer> abilities,
        @OrEmpty Map<String, Career> classes,
        @OrEmpty List<SpellSource> sources,
        @OrEmpty Map<String, Integer> locked,
        boolean bookLost) {

    public static final List<String> ABILITIES =
            List.of("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma");

    public static Magic of(Map<String, Integer> abilities, Map<String, Career> classes) {
        return new Magic(abilities, classes, List.of(), Map.of(), false);
    }

    public int score(String ability) {
        return abilities.getOrDefault(ability, 10);
    }

    public int classLevels() {
        return classes.values().stream().mapToInt(Career::level).sum();
    }

    public Magic changing(CastingClass casting, UnaryOperator<Career> change) {
        Career changed = change.apply(requireNonNull(classes.get(casting.key())));
        return new Magic(abilities, Copy.with(classes, casting.key(), changed), sources, locked, bookLost);
    }

    public Magic rested() {
        return withEach(abilities, Career::rested);
    }

    public Magic withSources(List<SpellSource> sources) {
        return new Magic(abilities, classes, sources, locked, bookLost);
    }

    public Magic locking(String spell, int characterLevel) {
        return new Magic(abilities, classes, sources, Copy.with(locked, spell, characterLevel), bookLost);
    }

    /** These abilities, levels and spells, with the day and the spellbook that play has left. */
    public Magic updating(Magic old) {
        Map<String, Career> careers = new LinkedHashMap<>(classes);
        old.classes.forEach((name, before) -> careers.computeIfPresent(name, (key, career) -> career.updating(before)));
        return new Magic(abilities, careers, old.sources, old.locked, old.bookLost);
    }

    /** The same, however its names were typed. */
    public Magic tidied() {
        Map<String, Integer> scores = new LinkedHashMap<>();
        abilities.forEach((ability, score) -> scores.put(Terms.of(ability), score));
        return withEach(scores, Career::tidied);
    }

    private Magic withEach(Map<String, Integer> abilities, UnaryOperator<Career> change) {
        Map<String, Career> changed = new LinkedHashMap<>();
        classes.forEach((name, career) -> changed.put(Terms.of(name), change.apply(career)));
        return new Magic(abilities, changed, sources, locked, bookLost);
    }
}
