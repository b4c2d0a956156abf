package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.Command;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Ledger;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A moment of the ritual, standing for every game that plays alike from here but for how much damage each can take. */
final class Position {
    /** A command, or everyone's passing, and each way that it can turn out. */
    record Move(List<Command<Game>> commands, List<Branch> branches) {
        Command<Game> command() {
            return commands.get(0);
        }
    }

    /**
     * @param felt if damage is rolled, what a total comes to after resistance
     * @param victim who is left with the round's damage as it closes, by their place in the party, or -1
     */
    record Branch(double chance, @Nullable IntUnaryOperator felt, int victim, boolean closesRound, Position next) {}

    final Game game;
    final boolean over;
    final boolean complete;
    /** Whether any step from here on deals damage. */
    final boolean dangerous;

    final IdentityHashMap<Reserves, Solver.Spot> spots = new IdentityHashMap<>(4);
    final @Nullable Position[] fallen;

    @Nullable
    List<Move> moves;

    Position(Game game) {
        Ledger.End end = game.casting().ledger().end();
        this.game = game;
        this.over = end != null;
        this.complete = end != null && end.ending() == Ending.COMPLETED;
        this.dangerous = !over && ahead(game).stream().anyMatch(Step::damage);
        this.fallen = new Position[game.party().size()];
    }

    /** The current step and those after it. */
    static List<Step> ahead(Game game) {
        List<Step> steps = game.casting().rite().steps();
        return steps.subList(game.casting().progress().step() - 1, steps.size());
    }
}
