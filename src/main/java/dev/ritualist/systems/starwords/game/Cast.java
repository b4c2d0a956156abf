package dev.ritualist.systems.starwords.game;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Ruling;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.starwords.sheet.Effect;
import dev.ritualist.systems.starwords.sheet.Points;
import dev.ritualist.systems.starwords.sheet.Power;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A spell that has been declared. It keeps the power and the drawback that it was declared with.
 *
 * @param hits what its damage comes off
 * @param keepSpell whether the GM lets the caster keep it whatever happens, as a talent may
 */
public record Cast(
        String caster,
        String spell,
        String name,
        String target,
        Effect effect,
        Power power,
        @Nullable String drawback,
        Ruling ruling,
        Points hits,
        boolean keepSpell) {
    public static final int USUAL_DC = 13;

    public int dc() {
        return requireNonNullElse(ruling.dc(), USUAL_DC);
    }

    public Cast ruled(Ruling ruling, Points hits, boolean keepSpell) {
        return new Cast(caster, spell, name, target, effect, power, drawback, ruling, hits, keepSpell);
    }

    /** Such as "2d12 damage and held fast". */
    public String words() {
        return Words.list(Stream.concat(
                        effect.damage() ? Stream.of(power.dice() + "d12 damage") : Stream.empty(),
                        effect.statuses().stream())
                .toList());
    }
}
