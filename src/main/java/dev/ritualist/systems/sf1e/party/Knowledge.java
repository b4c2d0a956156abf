package dev.ritualist.systems.sf1e.party;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/** The highest levels of one ritual that a character holds the script for, and has learned. */
public record Knowledge(@Nullable Integer script, @Nullable Integer learned) {
    public static final Knowledge NONE = new Knowledge(null, null);

    /** The highest level that they could lead, or 0. */
    public int highest() {
        return Math.max(requireNonNullElse(script, 0), requireNonNullElse(learned, 0));
    }

    public Knowledge best(Knowledge other) {
        return new Knowledge(higher(script, other.script), higher(learned, other.learned));
    }

    private static @Nullable Integer higher(@Nullable Integer one, @Nullable Integer other) {
        return one == null || (other != null && other > one) ? other : one;
    }

    public boolean hasLearned(int level) {
        return learned != null && learned >= level;
    }
}
