package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.forecast.Draws;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Rite;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays the plan many times, and counts what comes of it. */
final class Playouts implements Playout.Fate {
    /** Enough for an error under 1 point at 99% confidence, whatever the chance. */
    static final int COUNT = 17_000;

    private static final double Z99 = 2.576;

    private final Solver solver;
    private final Draws draws = new Draws();
    private final Lengths lengths = new Lengths();
    private final long[] damage;
    private final int[] falls;
    private int completed;
    private int dropped;

    Playouts(Solver solver, Situation start) {
        this.solver = solver;
        this.damage = new long[solver.grid.start.length];
        this.falls = new int[damage.length];
        solver.effort.planned();
        for (int playout = 0; playout < COUNT; playout++) {
            play(start);
        }
    }

    @Override
    public boolean passes(Move move, double chance) {
        return draws.next() < chance;
    }

    @Override
    public int damage() {
        return solver.courses.totals.at(draws.next());
    }

    double complete() {
        return completed / (double) COUNT;
    }

    /** {@code exact} is the chance of completing, if it is known without them. */
    Forecast forecast(Game game, @Nullable Double exact) {
        List<Forecast.Risk> risks = new ArrayList<>();
        for (int who = 0; who < damage.length; who++) {
            String id = solver.courses.chart.party.get(who);
            if (game.casting().circle().has(id) || damage[who] > 0) {
                risks.add(new Forecast.Risk(id, game.name(id), mean(damage[who]), mean(falls[who])));
            }
        }
        Rite rite = game.casting().rite();
        return new Forecast(
                rite.name(),
                Forecast.tidy(exact == null ? complete() : exact),
                exact == null ? Forecast.tidy(error()) : 0,
                solver.effort.isRough(),
                COUNT,
                mean(dropped),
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

    private static double mean(long sum) {
        return Forecast.tidy(sum / (double) COUNT);
    }

    private void play(Situation start) {
        Playout playout = new Playout(solver, this);
        boolean complete = playout.from(start);
        boolean anyFell = false;
        for (int who = 0; who < damage.length; who++) {
            boolean fell = playout.left[who] == 0 && playout.damage[who] > 0;
            damage[who] += playout.damage[who];
            falls[who] += fell ? 1 : 0;
            anyFell |= fell;
        }
        completed += complete ? 1 : 0;
        dropped += anyFell ? 1 : 0;
        lengths.add(playout.rounds, complete);
    }
}
