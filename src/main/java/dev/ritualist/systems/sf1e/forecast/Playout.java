package dev.ritualist.systems.sf1e.forecast;

import static java.util.Objects.requireNonNull;

/** One casting, played by the plan. Its damage is to the point, and its rolls feel every burden as it really is. */
final class Playout {
    /** How the dice fall. */
    interface Fate {
        /** The move is made. If it has a roll, whether that passes. */
        boolean passes(Move move, double chance);

        int damage();
    }

    final int[] left;
    /** What has settled on each of the party. */
    final int[] damage;

    int rounds;

    private final Solver solver;
    private final Burdens burdens;
    private final Fate fate;
    private Burden[] carried;
    /** What each would carry into the next round if it did them no harm. */
    private Burden[] spared;

    private long moves;

    Playout(Solver solver, Fate fate) {
        this.solver = solver;
        this.burdens = solver.courses.chart.burdens;
        this.fate = fate;
        this.left = solver.grid.start.clone();
        this.damage = new int[left.length];
        this.carried = burdens.start.clone();
        this.spared = carried.clone();
    }

    /** Plays to the end, and says whether it completed. */
    boolean from(Situation start) {
        Situation situation = start;
        while (situation.course != null) {
            situation = round(situation);
            rounds++;
        }
        solver.effort.spend(Effort.MOVE * moves);
        return situation.complete == 1;
    }

    private Situation round(Situation situation) {
        solver.effort.reach(rounds / Effort.ROUNDS_A_LEVEL);
        for (int who = 0; who < left.length; who++) {
            spared[who] = burdens.later(carried[who], Burdens.Affliction.NONE);
        }
        byte[] choices = solver.choices(situation);
        Moment at = requireNonNull(situation.course).first;
        while (at instanceof Moment.Decision decision) {
            int way = choices[decision.number];
            at = decision.after[make(decision.moves[way]) ? 2 * way : 2 * way + 1];
        }
        if (at instanceof Moment.Blow blow) {
            int rolled = blow.felt.applyAsInt(fate.damage());
            return close(
                    blow.after[0] instanceof Moment.Decision martyrs
                            ? martyr(martyrs, rolled)
                            : (Moment.Close) blow.after[0],
                    rolled);
        }
        return close((Moment.Close) at, ((Moment.Close) at).damage);
    }

    private boolean make(Move move) {
        moves++;
        return fate.passes(move, move.rolls ? move.chance(carried[move.actor]) : 1);
    }

    /** Who takes a blow is decided once it has been rolled. */
    private Moment.Close martyr(Moment.Decision martyrs, int rolled) {
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int way = 0; martyrs.moves.length > 1 && way < martyrs.moves.length; way++) {
            Moment.Close close = (Moment.Close) martyrs.after[2 * way];
            double score =
                    after(close, rolled).score - solver.cost(close.bearer, rolled, left) - martyrs.moves[way].bother;
            if (score > most + Solver.EVEN / 1000) {
                most = score;
                best = way;
            }
        }
        make(martyrs.moves[best]);
        return (Moment.Close) martyrs.after[2 * best];
    }

    private Situation after(Moment.Close close, int blow) {
        moves++;
        int who = Math.max(0, close.bearer);
        Burden unharmed = spared[who];
        int had = left[who];
        spared[who] = burdens.later(carried[who], close.affliction);
        left[who] = Math.max(0, had - blow);
        Situation next = solver.solve(close.next, spared, left);
        spared[who] = unharmed;
        left[who] = had;
        return next;
    }

    private Situation close(Moment.Close close, int blow) {
        Situation next = after(close, blow);
        int who = Math.max(0, close.bearer);
        spared[who] = burdens.later(carried[who], close.affliction);
        Burden[] before = carried;
        carried = spared;
        spared = before;
        left[who] = Math.max(0, left[who] - blow);
        damage[who] += blow;
        return next;
    }
}
