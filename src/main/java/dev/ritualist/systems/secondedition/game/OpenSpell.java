package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.systems.secondedition.check.Proficiency;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A spell's manifestation, or a long cast.
 *
 * @param own how many of its points came from the caster's own reserves
 * @param held whether it has been held this turn
 * @param readyAt when a long cast can be finished
 * @param apart the allies whom the GM has put out of its reach
 * @param invocation the difficulty, if it is no spell but a Ritual of Invocation, which is as easily interrupted
 */
public record OpenSpell(
        Cast cast,
        int points,
        int own,
        boolean held,
        List<String> aiders,
        @Nullable Long readyAt,
        @OrEmpty List<String> apart,
        @Nullable Proficiency invocation) {
    public static OpenSpell of(Cast cast, int points, int own, @Nullable Long readyAt) {
        return new OpenSpell(cast, points, own, readyAt != null, List.of(), readyAt, List.of(), null);
    }

    public boolean isLong() {
        return readyAt != null;
    }

    public int lacks() {
        return isLong() ? 0 : Math.max(0, cast.spell().rank() - points);
    }

    /** What is left of a long cast's time. */
    public long remaining(Game game) {
        return readyAt == null ? 0 : Math.max(0, readyAt - game.clock());
    }

    public OpenSpell holding(boolean held) {
        return new OpenSpell(cast, points, own, held, aiders, readyAt, apart, invocation);
    }

    public OpenSpell withPoints(int points) {
        return new OpenSpell(cast, points, Math.min(own, points), held, aiders, readyAt, apart, invocation);
    }

    public OpenSpell withApart(List<String> apart) {
        return new OpenSpell(cast, points, own, held, aiders, readyAt, apart, invocation);
    }

    /** Only the caster's own action holds it. */
    public OpenSpell fed(String by, int drawn, int free) {
        boolean caster = by.equals(cast.caster());
        return new OpenSpell(
                cast,
                points + drawn + free,
                caster ? own + drawn : own,
                held || caster,
                caster ? aiders : Copy.with(Copy.without(aiders, by), by),
                readyAt,
                apart,
                invocation);
    }
}
