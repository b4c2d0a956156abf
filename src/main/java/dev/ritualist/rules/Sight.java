package dev.ritualist.rules;

import org.jspecify.annotations.Nullable;

/** What an audience may see. All players and spectators are one audience, and the GM is the other. */
public record Sight(boolean gm, boolean seesDcs) {
    public static final Sight GM = new Sight(true, true);

    private static final Sight SEEING = new Sight(false, true);
    private static final Sight UNSEEING = new Sight(false, false);

    public static Sight players(boolean seesDcs) {
        return seesDcs ? SEEING : UNSEEING;
    }

    /** A DC, or anything that gives one away, if this audience may know it. */
    public <T> @Nullable T dc(T secret) {
        return seesDcs ? secret : null;
    }
}
