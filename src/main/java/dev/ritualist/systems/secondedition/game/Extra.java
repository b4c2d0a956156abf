package dev.ritualist.systems.secondedition.game;

import org.jspecify.annotations.Nullable;

/**
 * What makes a creature a quick target or a minion.
 *
 * @param summons the effect that summoned it
 * @param actions what a minion has left of this turn's command
 * @param commanded whether it has been commanded this turn
 */
public record Extra(@Nullable String master, @Nullable Integer summons, int actions, boolean commanded) {
    public static final int ACTIONS = 2;
    public static final int MOST_MINIONS = 4;

    public Extra with(int actions, boolean commanded) {
        return new Extra(master, summons, actions, commanded);
    }
}
