package dev.ritualist.systems.starwords.game;

import dev.ritualist.systems.starwords.sheet.Measure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A spell that lasts. Bouts and Rounds run out by the clock, and Turns, which have no length, are counted.
 *
 * @param ends a reading of the clock, or for Turns how many are left
 */
public record Enchantment(int id, String name, String target, List<String> statuses, Measure measure, long ends) {
    /** The same spell, lasting so many of these from then. */
    public Enchantment lasting(Measure measure, long count, long from) {
        return new Enchantment(
                id,
                name,
                target,
                statuses,
                measure,
                measure == Measure.TURN ? count : from + count * measure.seconds());
    }

    public @Nullable Long until() {
        return measure == Measure.TURN ? null : ends;
    }

    /** One that has begun counts as whole. */
    public long left(long clock) {
        return measure == Measure.TURN ? ends : (ends - clock + measure.seconds() - 1) / measure.seconds();
    }
}
