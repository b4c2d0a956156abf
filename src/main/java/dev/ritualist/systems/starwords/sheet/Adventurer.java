package dev.ritualist.systems.starwords.sheet;

import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Member;
import dev.ritualist.rules.world.Terms;
import dev.ritualist.systems.starwords.game.Game;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A character, and their part of the view.
 *
 * @param className in lower case; only "wizardry" and "prophecy" cast
 * @param signs none until they are rolled
 */
public record Adventurer(
        String id,
        String name,
        @Nullable String about,
        int level,
        String className,
        int sublime,
        int pathos,
        Pool health,
        Pool armor,
        @Nullable Signs signs,
        List<Spell> spells,
        List<Condition> conditions,
        List<Bonus> modifiers)
        implements Member {
    public static final String WIZARDRY = "wizardry";
    public static final String PROPHECY = "prophecy";
    public static final int MOST_SPELLS = 50;
    private static final int FIRST_PROPHECY = 4;

    /** Why they cannot cast at all. */
    public Optional<Refusal> unableToCast() {
        return Refusal.unless(
                className.equals(WIZARDRY) || (className.equals(PROPHECY) && level >= FIRST_PROPHECY),
                "cannot-cast",
                () -> name + " cannot cast. That takes Wizardry, or Prophecy from level " + FIRST_PROPHECY + ".");
    }

    public Modifier passion() {
        return className.equals(PROPHECY) ? new Modifier("Pathos", pathos) : new Modifier("Sublime", sublime);
    }

    public Optional<Spell> spell(String id) {
        return spells.stream().filter(spell -> spell.id().equals(id)).findFirst();
    }

    /** With this spell in place of the one that has its id. */
    public Adventurer withSpell(Spell changed) {
        return withSpells(spells.stream()
                .map(spell -> spell.id().equals(changed.id()) ? changed : spell)
                .toList());
    }

    public Adventurer withSpells(List<Spell> spells) {
        return with(health, armor, signs, spells, conditions, modifiers);
    }

    public Adventurer withPools(Pool health, Pool armor) {
        return with(health, armor, signs, spells, conditions, modifiers);
    }

    public Adventurer withSigns(Signs signs) {
        return with(health, armor, signs, spells, conditions, modifiers);
    }

    public Adventurer withConditions(List<Condition> conditions) {
        return with(health, armor, signs, spells, conditions, modifiers);
    }

    public Adventurer withModifiers(List<Bonus> modifiers) {
        return with(health, armor, signs, spells, conditions, modifiers);
    }

    Optional<Refusal> check() {
        return Refusal.longText(about, 500, "A description")
                .or(() -> Refusal.outside(level, 1, Power.HIGHEST_LEVEL, "A level"))
                .or(() -> Terms.checkRequired(className, "A class"))
                .or(() ->
                        Refusal.first(List.of(sublime, pathos), passion -> Refusal.outside(passion, 1, 6, "A passion")))
                .or(() -> health.check("Health"))
                .or(() -> armor.check("Armor"))
                .or(() -> Optional.ofNullable(signs).flatMap(Signs::check))
                .or(() -> Refusal.unless(
                        spells.size() <= MOST_SPELLS,
                        "invalid",
                        () -> "A sheet holds at most " + MOST_SPELLS + " spells."))
                .or(() -> Refusal.first(spells, Spell::check))
                .or(() -> Condition.check(conditions))
                .or(() -> Bonus.check(modifiers, Game.LEXICON));
    }

    private Adventurer with(
            Pool health,
            Pool armor,
            @Nullable Signs signs,
            List<Spell> spells,
            List<Condition> conditions,
            List<Bonus> modifiers) {
        return new Adventurer(
                id,
                name,
                about,
                level,
                className,
                sublime,
                pathos,
                health,
                armor,
                signs,
                spells,
                conditions,
                modifiers);
    }
}
