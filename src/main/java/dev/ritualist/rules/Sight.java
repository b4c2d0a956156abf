package dev.ritualist.rules;

import org.jspecify.annotations.Nullable;

/** What an audience may see. All players and spectators are one audience, and the GM is the other. */
public record Sight(boolean gm, boolean seesDcs) {
    public static final Sight GM = new Sight(true, true);

    public static Sight players(boolean seesDcs) {
        return new Sight(false, seesDcs);
    }

    /** A DC, or anything that gives one away, if this audience may know it. */
    public <T> @Nullable T dc(T secret) {
        return seesDcs ? secret : null;
    }
}
