package dev.ritualist.rules;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Rolling a second d20, and keeping the better or the worse. */
public enum Edge {
    ADVANTAGE,
    DISADVANTAGE;

    /** One of each cancel out. */
    public static @Nullable Edge of(boolean advantage, boolean disadvantage) {
        if (advantage == disadvantage) {
            return null;
        }
        return advantage ? ADVANTAGE : DISADVANTAGE;
    }

    public String words() {
        return name().toLowerCase(Locale.ROOT);
    }

    int keep(int one, int other) {
        return this == ADVANTAGE ? Math.max(one, other) : Math.min(one, other);
    }

    /** In how many of the 400 ways that two dice can fall this face is the one kept. */
    int ways(int face) {
        return this == ADVANTAGE ? 2 * face - 1 : 41 - 2 * face;
    }
}
