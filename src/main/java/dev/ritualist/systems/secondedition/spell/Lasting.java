package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Words;
import org.jspecify.annotations.Nullable;

/**
 * A spell's duration. With no length and no other end, it is unlimited.
 *
 * @param seconds 6 for each round; for a sustained spell, the longest that it can last
 * @param dismiss who may dismiss it
 */
public record Lasting(
        @Nullable Long seconds,
        boolean sustained,
        boolean untilPreparation,
        @Nullable Dismisser dismiss,
        @Nullable Hostility hostility) {
    public static final long ROUND = 6;

    public enum Dismisser {
        CASTER,
        TARGET,
        EITHER
    }

    /** What the spell does about its target's hostile actions. */
    public enum Hostility {
        BARS,
        ENDS
    }

    public static String length(long seconds) {
        return seconds < GameTime.MINUTE && seconds % ROUND == 0
                ? Words.count(seconds / ROUND, "round")
                : GameTime.words(seconds);
    }

    public String words() {
        if (sustained) {
            return seconds == null ? "sustained" : "sustained up to " + length(seconds);
        }
        return untilPreparation ? "until the next daily preparations" : seconds == null ? "unlimited" : length(seconds);
    }

    public boolean isUnlimited() {
        return seconds == null && !sustained && !untilPreparation;
    }
}
