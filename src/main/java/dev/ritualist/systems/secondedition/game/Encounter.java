package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Copy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An encounter under way. It is also the {@code encounter} part.
 *
 * @param turn whose it is; with none, the round is over and the GM is awaited
 * @param attacks how many have been made this turn
 * @param reacted who has spent their reaction
 */
public record Encounter(
        int round, List<String> order, @Nullable String turn, int actions, int attacks, List<String> reacted) {
    public static final int ACTIONS = 3;

    public Encounter withOrder(List<String> order) {
        return new Encounter(round, order, turn, actions, attacks, reacted);
    }

    public Encounter spending(int spent, int attacksMade) {
        return new Encounter(round, order, turn, actions - spent, attacks + attacksMade, reacted);
    }

    public Encounter reacting(String id) {
        return new Encounter(round, order, turn, actions, attacks, Copy.with(reacted, id));
    }

    /** Whether their turn in this round is still to come. */
    public boolean awaits(String id) {
        return turn != null && order.indexOf(id) > order.indexOf(turn);
    }
}
