package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.OrEmpty;
import org.jspecify.annotations.Nullable;

/**
 * What makes a creature a quick target or a minion.
 *
 * @param summons the effect that summoned it
 * @param actions what a minion has left of this turn's command
 * @param commanded whether it has been commanded this turn
 * @param attacks how many a minion has made this turn
 * @param tendedAt when a minion last had its master's attention
 * @param left whether its master has left it behind
 * @param spawner the summoned creature that made it what it is
 */
public record Extra(
        @Nullable String master,
        @Nullable Integer summons,
        int actions,
        boolean commanded,
        @OrEmpty int attacks,
        @OrEmpty long tendedAt,
        boolean left,
        @Nullable String spawner) {
    public static final int ACTIONS = 2;
    public static final int MOST_MINIONS = 4;

    public static Extra of(@Nullable String master, @Nullable Integer summons, @Nullable String spawner, long now) {
        return new Extra(master, summons, 0, false, 0, now, false, spawner);
    }

    public Extra forTurn(int actions, boolean commanded) {
        return new Extra(master, summons, actions, commanded, 0, tendedAt, left, spawner);
    }

    public Extra spending(int spent, int attacksMade) {
        return new Extra(master, summons, actions - spent, commanded, attacks + attacksMade, tendedAt, left, spawner);
    }

    public Extra tended(long now, boolean left) {
        return new Extra(master, summons, actions, commanded, attacks, now, left, spawner);
    }

    public Extra reverted() {
        return new Extra(master, summons, actions, commanded, attacks, tendedAt, left, null);
    }
}
