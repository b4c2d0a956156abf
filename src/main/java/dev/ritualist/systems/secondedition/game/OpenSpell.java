package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Copy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A spell's manifestation, or a long cast.
 *
 * @param own how many of its points came from the caster's own reserves
 * @param held whether it has been held this turn
 * @param readyAt when a long cast can be finished
 */
public record OpenSpell(
        Cast cast,
        int points,
        int own,
        boolean held,
        List<String> aiders,
        @Nullable Long readyAt) {
    public boolean isLong() {
        return readyAt != null;
    }

    public int lacks() {
        return isLong() ? 0 : Math.max(0, cast.spell().rank() - points);
    }

    public OpenSpell holding(boolean held) {
        return new OpenSpell(cast, points, own, held, aiders, readyAt);
    }

    /** Only the caster's own action holds it. */
    public OpenSpell fed(String by, int drawn, int free) {
        return by.equals(cast.caster())
                ? new OpenSpell(cast, points + drawn + free, own + drawn, true, aiders, readyAt)
                : new OpenSpell(
                        cast, points + drawn + free, own, held, Copy.with(Copy.without(aiders, by), by), readyAt);
    }
}
