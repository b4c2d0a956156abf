package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.forecast.Draws;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays the solver's moves across the chart many times, with damage to the point, and counts what comes of them. */
final class Playouts {
    /** Enough for an error under 1 point at 99% confidence, whatever the chance. */
    static final int COUNT = 20_000;

    private static final double Z99 = 2.576;

    private final Solver solver;
    private final Draws draws = new Draws();
    private final Lengths lengths = new Lengths();
    private final long[] damage;
    private final int[] falls;
    private int completed;
    private int dropped;

    /** {@code first} is a move to make before the solver's own. */
    Playouts(Solver solver, Position start, Position.@Nullable Move first) {
        this.solver = solver;
        this.damage = new long[solver.chart.party.size()];
        this.falls = new int[damage.length];
        Reserves seen = solver.seen(solver.grid.start);
        Position.Move opening = first == null ? solver.best(start, seen) : first;
        for (int playout = 0; playout < COUNT; playout++) {
            play(opening, seen);
        }
    }

    /** Whether no damage still to be rolled can bear on the ending, so that the solver's own figure is exact. */
    static boolean isExact(Game game) {
        List<Step> ahead = Position.ahead(game);
        return IntStream.range(0, ahead.size()).allMatch(place -> {
            Step step = ahead.get(place);
            return !step.damage()
                    || step.onMiss() == Step.OnMiss.FAILURE
                    || (step.onMiss() == Step.OnMiss.CONTINUE && place == ahead.size() - 1);
        });
    }

    double complete() {
        return completed / (double) COUNT;
    }

    Forecast forecast(Game game, Position start) {
        List<Forecast.Risk> risks = new ArrayList<>();
        for (int who = 0; who < damage.length; who++) {
            String id = solver.chart.party.get(who);
            if (game.casting().circle().has(id) || damage[who] > 0) {
                risks.add(new Forecast.Risk(
                        id, game.name(id), damage[who] / (double) COUNT, falls[who] / (double) COUNT));
            }
        }
        boolean exact = isExact(game);
        Rite rite = game.casting().rite();
        return new Forecast(
                rite.name(),
                exact ? Forecast.tidy(solver.worth(start).complete) : complete(),
                exact ? 0 : Forecast.tidy(error()),
                solver.effort.isCoarse(),
                COUNT,
                dropped / (double) COUNT,
                risks,
                lengths.time(rite.roundSeconds()),
                null,
                null);
    }

    /** The far side of Wilson's interval, which holds for chances near 0 and 1 too. */
    private double error() {
        double share = complete();
        double prior = Z99 * Z99 / COUNT;
        double half = Z99 * Math.sqrt(share * (1 - share) / COUNT + prior / (4 * COUNT));
        return (half + prior * Math.abs(0.5 - share)) / (1 + prior);
    }

    private void play(Position.Move opening, Reserves atFirst) {
        Reserves real = solver.grid.start;
        Reserves seen = atFirst;
        Position.Move move = opening;
        boolean anyFell = false;
        int rounds = 0;
        while (true) {
            solver.effort.spend(1);
            Position.Branch branch = move.branches().get(0);
            branch = draws.next() < branch.chance() ? branch : move.branches().get(1);
            Position at = branch.next();
            IntUnaryOperator felt = branch.felt();
            if (felt != null) {
                real = new Reserves(solver.grid, real.left, felt.applyAsInt(solver.grid.totals.at(draws.next())));
                seen = solver.seen(real);
            }
            int victim = branch.victim();
            if (victim >= 0) {
                damage[victim] += real.pending;
                if (real.drops(victim)) {
                    falls[victim]++;
                    anyFell = true;
                    at = solver.chart.fallen(at, victim);
                }
                seen = real.landed(victim);
                real = new Reserves(solver.grid, real.leftAfter(victim), 0);
            }
            rounds += branch.closesRound() ? 1 : 0;
            if (at.over) {
                completed += at.complete ? 1 : 0;
                dropped += anyFell ? 1 : 0;
                lengths.add(rounds, at.complete);
                return;
            }
            move = solver.best(at, seen);
        }
    }
}
