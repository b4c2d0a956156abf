package dev.ritualist.systems.shadowdark.game;

import dev.ritualist.rules.GameTime;
import dev.ritualist.systems.shadowdark.spell.Span;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A spell that took effect.
 *
 * @param total the spellcasting roll, which is the DC to save against it
 * @param numbers as they were rolled, before any doubling
 * @param mayDouble whether a natural 20 is still to be used
 * @param checksDue the focus checks that the caster must make before anything else
 */
public record Casting(
        int id,
        String caster,
        Spell spell,
        long began,
        int total,
        List<Amount> numbers,
        boolean mayDouble,
        @Nullable String doubled,
        int checksDue) {
    /** How long an instant spell stays at hand, for saves and doubling. */
    private static final long LINGERS = GameTime.MINUTE;

    public record Amount(String name, int value) {
        @Override
        public String toString() {
            return name + " " + value;
        }
    }

    public List<Amount> amounts() {
        return numbers.stream()
                .map(each -> each.name.equals(doubled) ? new Amount(each.name, 2 * each.value) : each)
                .toList();
    }

    public boolean isInstant() {
        return !spell.needsFocus() && Span.of(spell.duration()).isEmpty();
    }

    /** A duration is the last of the numbers. */
    public @Nullable Long until() {
        if (spell.needsFocus()) {
            return null;
        }
        return began
                + Span.of(spell.duration())
                        .map(span -> span.unitSeconds() * amounts().get(numbers.size() - 1).value)
                        .orElse(LINGERS);
    }

    public Casting doubling(boolean mayDouble, @Nullable String doubled) {
        return new Casting(id, caster, spell, began, total, numbers, mayDouble, doubled, checksDue);
    }

    public Casting owing(int checksDue) {
        return new Casting(id, caster, spell, began, total, numbers, mayDouble, doubled, checksDue);
    }
}
