package dev.ritualist.systems.sf1e.magic;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Terms;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a sheet's magic must be. */
public final class MagicLimits {
    public static final int MOST_SPELLS = 300;
    public static final int MOST_SLOTS = 30;

    private MagicLimits() {}

    public static Optional<Refusal> check(Magic magic, int characterLevel) {
        return Refusal.first(magic.abilities().entrySet(), score -> ability(score.getKey(), score.getValue()))
                .or(() -> Refusal.first(magic.classes().entrySet(), entry -> career(entry.getKey(), entry.getValue())))
                .or(() -> Refusal.unless(
                        magic.classLevels() <= characterLevel,
                        "invalid",
                        () -> "The class levels add up to " + magic.classLevels() + ", but the character's level is "
                                + characterLevel + "."))
                .or(() ->
                        spells(magic.sources().stream().map(SpellSource::spell).toList(), "spell sources"))
                .or(() -> Refusal.outside(magic.locked().size(), 0, MOST_SPELLS, "The number of locked spells"))
                .or(() -> Refusal.first(magic.locked().keySet(), MagicLimits::name));
    }

    public static Optional<Refusal> name(String spell) {
        return Refusal.badText(spell, 80, "A spell's name")
                .or(() -> Refusal.unless(
                        !Words.id(spell).isEmpty(), "invalid", () -> "A spell's name needs a letter or a digit."));
    }

    public static Optional<Refusal> level(@Nullable Integer level, String what) {
        return level == null ? Optional.empty() : Refusal.outside(level, 0, Known.HIGHEST_LEVEL, what);
    }

    private static Optional<Refusal> ability(String name, int score) {
        return Refusal.unless(
                        Magic.ABILITIES.contains(name),
                        "invalid",
                        () -> "An ability is " + Words.list(Magic.ABILITIES, "or") + ", not " + Words.quote(name) + ".")
                .or(() -> Refusal.outside(score, 0, 50, Words.title(name)));
    }

    private static Optional<Refusal> career(String name, Career career) {
        return Terms.checkRequired(name, "A class")
                .or(() -> Refusal.outside(career.level(), 1, 20, "The " + name + " level"))
                .or(() -> spells(career.spells(), name + " spells"))
                .or(() -> spells(career.scribed(), "scribed spells"))
                .or(() -> slots(career.spent(), "spent slots"))
                .or(() -> slots(career.extraSlots(), "extra slots"))
                .or(() -> spells(career.prepared().stream().map(Slotted::spell).toList(), "prepared spells"))
                .or(() -> Refusal.first(
                        career.prepared(),
                        held -> Refusal.outside(
                                held.slot(),
                                Math.max(1, held.level()),
                                Known.HIGHEST_LEVEL,
                                "The slot of " + held.name())));
    }

    private static Optional<Refusal> spells(List<Known> spells, String what) {
        return Refusal.outside(spells.size(), 0, MOST_SPELLS, "The number of " + what)
                .or(() -> Refusal.first(
                        spells,
                        spell -> name(spell.name()).or(() -> level(spell.level(), "The level of " + spell.name()))));
    }

    private static Optional<Refusal> slots(List<Integer> slots, String what) {
        return Refusal.outside(slots.size(), 0, Known.HIGHEST_LEVEL, "The number of levels of " + what)
                .or(() ->
                        Refusal.first(slots, count -> Refusal.outside(count, 0, MOST_SLOTS, "The number of " + what)));
    }
}
