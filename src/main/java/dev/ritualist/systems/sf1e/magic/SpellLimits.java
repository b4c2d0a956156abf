package dev.ritualist.systems.sf1e.magic;

import static java.util.Objects.requireNonNull;

import dev.ritualist.dice.Notation;
import dev.ritualist.rules.Refusal;
import java.util.List;
import java.util.Optional;

/** What a spell must be. */
public final class SpellLimits {
    private SpellLimits() {}

    public static Optional<Refusal> check(Spell spell) {
        return MagicLimits.name(spell.name())
                .or(() -> Refusal.outside(spell.classes().size(), 1, CastingClass.ALL.size(), "The number of classes"))
                .or(() -> Refusal.outside(spell.level(), 0, Known.HIGHEST_LEVEL, "A spell's level"))
                .or(() -> Refusal.outside(spell.highest(), spell.level(), Known.HIGHEST_LEVEL, "The highest level"))
                .or(() -> Refusal.unless(
                        spell.level() > 0 || spell.highest() == 0,
                        "invalid",
                        () -> "A 0-level spell has no other level."))
                .or(() -> text(spell.source(), 100, "The source"))
                .or(() -> text(spell.castingTime(), 100, "The casting time"))
                .or(() -> text(spell.range(), 100, "The range"))
                .or(() -> text(spell.duration(), 100, "The duration"))
                .or(() -> text(spell.save(), 100, "The save"))
                .or(() -> text(spell.rolls(), 40, "What the dice are for"))
                .or(() -> text(spell.description(), 4_000, "The description"))
                .or(() -> Refusal.unless(
                        spell.dice().isEmpty()
                                || spell.dice().size() == spell.versions().size(),
                        "invalid",
                        () -> "Give dice for each of the spell's levels, or for none."))
                .or(() -> Refusal.first(spell.dice(), SpellLimits::dice))
                .or(() -> Refusal.unless(
                        !spell.scales()
                                || spell.diceAt(0).filter(Scaling::covers).isPresent(),
                        "invalid",
                        () -> "Only a 0-level spell that rolls 1d2, 1d3 or 1d6 can scale."));
    }

    private static Optional<Refusal> text(String text, int longest, String what) {
        return text.isEmpty() ? Optional.empty() : Refusal.badText(text, longest, what);
    }

    private static Optional<Refusal> dice(String typed) {
        try {
            List<Notation.Term> terms = Notation.parse(typed).terms();
            Notation.Term first = terms.get(0);
            return Refusal.unless(
                    terms.size() == 1
                            && !first.subtracted()
                            && first.kept() == first.dice().count(),
                    "invalid",
                    () -> "A spell rolls dice of one kind and keeps them all, as in 2d4+2.");
        } catch (IllegalArgumentException unreadable) {
            return Refusal.of("invalid", requireNonNull(unreadable.getMessage()));
        }
    }
}
