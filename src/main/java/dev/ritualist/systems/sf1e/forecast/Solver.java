package dev.ritualist.systems.sf1e.forecast;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.rules.forecast.Totals;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.round.Pass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best move in each position and state of health, working back from the endings. Retries make loops, which
 * are found as Tarjan's components and gone round until their values settle.
 */
final class Solver {
    /** All else being even, sooner is better, and so is keeping still. */
    private static final double ROUND = 1e-5;

    private static final double BOTHER = 1e-7;
    static final double EVEN = 1e-9;

    /** The chance of completing, and that less the temperament's costs. */
    static class Worth {
        double score;
        double complete;
    }

    static final class Spot extends Worth {
        private final Position position;
        private final Reserves reserves;
        private Position.@Nullable Move best;
        private int earliest;
        private boolean open = true;
        private boolean loops;

        private Spot(Position position, Reserves reserves) {
            this.position = position;
            this.reserves = reserves;
        }
    }

    final Chart chart;
    final Grid grid;
    final Effort effort;
    private final Temperament temperament;
    private final Reserves forgotten;
    private final Deque<Spot> unsettled = new ArrayDeque<>();
    private int found;
    private int depth;

    Solver(Game game, Temperament temperament, Effort effort) {
        this.chart = new Chart(game, effort);
        this.grid = new Grid(game, 1 + chart.candidates.benched(), effort.grain.cells());
        this.effort = effort;
        this.temperament = temperament;
        this.forgotten = new Reserves(grid, grid.start.left, 0);
    }

    /** The worth of a move from the real game's state of health. */
    Worth worth(Position.Move move) {
        return worth(move, seen(grid.start), null);
    }

    Worth worth(Position position) {
        return solve(position, seen(grid.start));
    }

    /** Damage that has been rolled is weighed to the point, and all else by the grid. */
    Reserves seen(Reserves real) {
        return real.pending > 0 ? real : grid.cell(real.left);
    }

    Position.Move best(Position position, Reserves seen) {
        Spot spot;
        if (seen.pending > 0) {
            spot = new Spot(position, seen);
            weigh(spot);
        } else {
            spot = solve(position, seen);
        }
        return requireNonNull(spot.best);
    }

    private Spot solve(Position position, Reserves given) {
        Reserves reserves = position.dangerous ? given : forgotten;
        Spot spot = position.spots.get(reserves);
        if (spot != null) {
            return spot;
        }
        effort.reach(++depth);
        spot = new Spot(position, reserves);
        position.spots.put(reserves, spot);
        int number = found++;
        spot.earliest = number;
        unsettled.push(spot);
        weigh(spot);
        if (spot.earliest == number) {
            settle(spot);
        }
        depth--;
        return spot;
    }

    private void settle(Spot first) {
        List<Spot> loop = new ArrayList<>();
        while (first.open) {
            Spot spot = unsettled.pop();
            spot.open = false;
            loop.add(spot);
        }
        for (double shift = first.loops ? 1 : 0; shift > EVEN / 100; ) {
            shift = 0;
            for (Spot spot : loop) {
                double before = spot.score;
                weigh(spot);
                shift = Math.max(shift, Math.abs(spot.score - before));
            }
        }
    }

    private void weigh(Spot spot) {
        Worth most = null;
        if (spot.position.over) {
            spot.complete = spot.position.complete ? 1 : 0;
            spot.score = spot.complete;
            return;
        }
        for (Position.Move move : chart.moves(spot.position)) {
            Worth worth = worth(move, spot.reserves, spot);
            if (most == null || worth.score > most.score + EVEN / 1000) {
                most = worth;
                spot.best = move;
            }
        }
        spot.score = requireNonNull(most).score;
        spot.complete = most.complete;
    }

    private Worth worth(Position.Move move, Reserves reserves, @Nullable Spot from) {
        Worth worth = new Worth();
        worth.score = move.command() instanceof Pass ? 0 : -BOTHER;
        for (Position.Branch branch : move.branches()) {
            IntUnaryOperator felt = branch.felt();
            if (felt == null) {
                add(worth, branch.chance(), branch, reserves, from);
            } else {
                for (Totals.Band blow : grid.blows) {
                    add(
                            worth,
                            branch.chance() * blow.chance(),
                            branch,
                            reserves.facing(felt.applyAsInt(blow.total())),
                            from);
                }
            }
        }
        return worth;
    }

    private void add(Worth worth, double chance, Position.Branch branch, Reserves reserves, @Nullable Spot from) {
        effort.spend(Effort.STEP);
        int victim = branch.victim();
        double cost = branch.closesRound() ? ROUND : 0;
        Spot next;
        if (victim < 0) {
            next = solve(branch.next(), reserves);
        } else {
            cost += temperament.cost(reserves.pending, reserves.left[victim]);
            next = solve(
                    reserves.drops(victim) ? chart.fallen(branch.next(), victim) : branch.next(),
                    reserves.landed(victim));
        }
        if (from != null && next.open) {
            from.earliest = Math.min(from.earliest, next.earliest);
            from.loops = true;
        }
        worth.score += chance * (next.score - cost);
        worth.complete += chance * next.complete;
    }
}
