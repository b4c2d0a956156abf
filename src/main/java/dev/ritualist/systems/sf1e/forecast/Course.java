package dev.ritualist.systems.sf1e.forecast;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Every way that one round can go from some moment, laid out so that it can be weighed in one sweep. */
final class Course {
    final Moment first;
    final Moment.Close[] closes;
    final int work;

    /** Each comes after all that it leads to. */
    private final Moment[] moments;

    private final Move[] rolls;
    private final int decisions;

    Course(Moment first) {
        List<Moment> inOrder = new ArrayList<>();
        gather(first, new HashSet<>(), inOrder);
        List<Moment.Close> ends = new ArrayList<>();
        List<Moment> within = new ArrayList<>();
        Set<Move> rolled = new LinkedHashSet<>();
        int ways = 0;
        int most = 0;
        for (Moment moment : inOrder) {
            ways += moment.after.length;
            if (moment instanceof Moment.Close close) {
                ends.add(close);
                continue;
            }
            within.add(moment);
            if (moment instanceof Moment.Decision decision) {
                most = Math.max(most, decision.number + 1);
                for (Move move : decision.moves) {
                    if (move.rolls) {
                        rolled.add(move);
                    }
                }
            }
        }
        this.first = first;
        this.closes = ends.toArray(new Moment.Close[0]);
        this.moments = within.toArray(new Moment[0]);
        this.rolls = rolled.toArray(new Move[0]);
        this.decisions = most;
        this.work = ways;
    }

    private static void gather(Moment moment, Set<Moment> seen, List<Moment> inOrder) {
        if (seen.add(moment)) {
            for (Moment next : moment.after) {
                gather(next, seen, inOrder);
            }
            inOrder.add(moment);
        }
    }

    /** Finds the best play for a circle that carries these, once each close has its score. */
    void weigh(Burden[] carried) {
        for (Move move : rolls) {
            move.chance = move.chance(carried[move.actor]);
        }
        for (Moment moment : moments) {
            moment.weigh();
        }
    }

    /** Fills in the chance of each close under the play just found, and gives the bother of that play. */
    double follow(double[] odds) {
        double bother = 0;
        first.flow = 1;
        for (int place = moments.length - 1; place >= 0; place--) {
            Moment moment = moments[place];
            if (moment.flow > 0) {
                bother += moment.spread();
                moment.flow = 0;
            }
        }
        for (int close = 0; close < closes.length; close++) {
            odds[close] = closes[close].flow;
            closes[close].flow = 0;
        }
        return bother;
    }

    /** The play just found: which move to make, by the decision's number. */
    byte[] choices() {
        byte[] choices = new byte[decisions];
        for (Moment moment : moments) {
            if (moment instanceof Moment.Decision decision) {
                choices[decision.number] = (byte) decision.best;
            }
        }
        return choices;
    }
}
