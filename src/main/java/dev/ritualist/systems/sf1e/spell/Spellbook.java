package dev.ritualist.systems.sf1e.spell;

import dev.ritualist.rules.Refusal;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.magic.Career;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.MagicLimits;
import dev.ritualist.systems.sf1e.magic.SlotTable;
import dev.ritualist.systems.sf1e.magic.Spell;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a prepared caster may write in their book. */
public final class Spellbook {
    private Spellbook() {}

    /** A character's classes that prepare spells, or only the one named. */
    public static List<Caster> keepers(Game game, String id, @Nullable CastingClass only) {
        return Caster.of(game, id, only).stream().filter(Caster::prepares).toList();
    }

    /** That they keep a spellbook, and have it with them. */
    public static Optional<Refusal> check(Game game, String id, @Nullable CastingClass only) {
        List<Caster> keepers = keepers(game, id, only);
        return Refusal.unless(
                        !keepers.isEmpty(),
                        "no-spellbook",
                        () -> game.name(id) + " does not prepare spells"
                                + (only == null ? "." : " as a " + only.key() + "."))
                .or(() -> Refusal.unless(
                        !keepers.get(0).magic().bookLost(),
                        "no-spellbook",
                        () -> game.name(id) + " is without their spellbook."));
    }

    /** That this level of a spell belongs in their book, and is not there yet. */
    public static Optional<Refusal> takes(Caster caster, Spell spell, int level) {
        return Refusal.unless(
                        spell.classes().contains(caster.castingClass()),
                        "wrong-class",
                        () -> spell.name() + " is not on the "
                                + caster.castingClass().key() + "'s list.")
                .or(() -> Refusal.unless(
                        spell.level() > 0,
                        "invalid",
                        () -> "A 0-level spell is known, and never written in a spellbook."))
                .or(() -> Refusal.outside(level, spell.level(), spell.highest(), "The level of " + spell.name()))
                .or(() -> Refusal.unless(
                        !new Known(spell.name(), level).isAmong(caster.career().spells()),
                        "no-need",
                        () -> new Known(spell.name(), level).words() + " is already in the spellbook."))
                .or(() -> Refusal.unless(
                        caster.career().spells().size() < MagicLimits.MOST_SPELLS,
                        "full",
                        () -> "A spellbook holds at most " + MagicLimits.MOST_SPELLS + " spells."));
    }

    /**
     * How many more free spells could be of this level. A book starts with five of 1st level, and each later class
     * level brings two that can be cast by then.
     */
    public static int freeSpells(Caster caster, int level) {
        Career career = caster.career();
        return Math.max(
                0,
                IntStream.rangeClosed(1, level)
                        .map(least -> granted(career.level(), least)
                                - atLeast(career.spells(), least)
                                + atLeast(career.scribed(), least))
                        .min()
                        .orElse(0));
    }

    /** The free spells that could be of this level or higher. */
    private static int granted(int classLevel, int least) {
        int later = (int) IntStream.rangeClosed(2, classLevel)
                .filter(level -> SlotTable.highestLevel(level) >= least)
                .count();
        return (least == 1 ? 5 : 0) + 2 * later;
    }

    private static int atLeast(List<Known> spells, int level) {
        return (int) spells.stream().filter(known -> known.level() >= level).count();
    }
}
