package dev.ritualist.systems.shadowdark.sheet;

import dev.ritualist.rules.Pool;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Member;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A character, and their part of the view.
 *
 * @param className in lower case
 * @param castsWith none for someone without the spellcasting talent
 * @param abilities modifiers, not scores
 * @param castingBonus what talents add to every spellcasting check
 * @param spells those known, and those on scrolls and wands
 */
public record Crawler(
        String id,
        String name,
        @Nullable String about,
        int level,
        String className,
        @Nullable Ability castsWith,
        Map<String, Integer> abilities,
        int castingBonus,
        Pool hp,
        long gold,
        List<Spell> spells,
        List<Condition> conditions,
        List<Bonus> modifiers)
        implements Member {
    public static final String WIZARD = "wizard";
    public static final String PRIEST = "priest";
    public static final List<String> DISABLING = List.of("paralyzed", "unconscious");

    public boolean is(String className) {
        return this.className.equals(className);
    }

    /** Why they can do nothing, such as "down". */
    public Optional<String> disability() {
        return hp.current() == 0
                ? Optional.of("down")
                : conditions.stream()
                        .map(Condition::name)
                        .filter(DISABLING::contains)
                        .findFirst();
    }

    public Optional<Spell> spell(String id) {
        return spells.stream().filter(spell -> spell.id().equals(id)).findFirst();
    }

    /** With this spell in place of the one that has its id. */
    public Crawler withSpell(Spell changed) {
        return withSpells(spells.stream()
                .map(spell -> spell.id().equals(changed.id()) ? changed : spell)
                .toList());
    }

    public Crawler withSpells(List<Spell> spells) {
        return with(hp, gold, spells, conditions, modifiers);
    }

    public Crawler withHp(Pool hp) {
        return with(hp, gold, spells, conditions, modifiers);
    }

    public Crawler withGold(long gold) {
        return with(hp, gold, spells, conditions, modifiers);
    }

    public Crawler withConditions(List<Condition> conditions) {
        return with(hp, gold, spells, conditions, modifiers);
    }

    public Crawler withModifiers(List<Bonus> modifiers) {
        return with(hp, gold, spells, conditions, modifiers);
    }

    private Crawler with(Pool hp, long gold, List<Spell> spells, List<Condition> conditions, List<Bonus> modifiers) {
        return new Crawler(
                id,
                name,
                about,
                level,
                className,
                castsWith,
                abilities,
                castingBonus,
                hp,
                gold,
                spells,
                conditions,
                modifiers);
    }
}
