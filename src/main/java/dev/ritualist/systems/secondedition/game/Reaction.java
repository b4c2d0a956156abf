package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Copy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A window in which others may spend their reaction.
 *
 * @param caster who is chanting, completing or casting
 * @param cast the spell that it is about
 * @param aim how that will take effect, unless the window is for a chant
 */
public record Reaction(
        Kind kind,
        String caster,
        List<String> awaited,
        List<String> joined,
        Cast cast,
        @Nullable Aim aim) {
    public enum Kind {
        AID,
        CHANT,
        COUNTER
    }

    public Reaction answered(String by, boolean joins) {
        return new Reaction(kind, caster, Copy.without(awaited, by), joins ? Copy.with(joined, by) : joined, cast, aim);
    }
}
