package dev.ritualist.systems.sf1e.forecast;

import java.util.function.IntUnaryOperator;

/**
 * A point in a round, given who is still free to act. Every situation that has this round is weighed on the same
 * moments, one situation at a time, so {@code score} and {@code flow} are scratch.
 */
abstract sealed class Moment {
    /** The chance of completing, less the temperament's costs. */
    double score;
    /** The chance of getting here, with the best play. */
    double flow;

    /** Those that can come next. */
    final Moment[] after;

    Moment(Moment[] after) {
        this.after = after;
    }

    /** Finds the score from those after. */
    void weigh() {}

    /** Hands the flow on to those after, and gives what that costs. */
    double spread() {
        return 0;
    }

    /** Each move has two moments after it: that of a pass, and that of a miss. */
    static final class Decision extends Moment {
        /** Among those of its step. */
        final int number;

        final Move[] moves;
        int best;

        Decision(int number, Move[] moves, Moment[] after) {
            super(after);
            this.number = number;
            this.moves = moves;
        }

        @Override
        void weigh() {
            double most = Double.NEGATIVE_INFINITY;
            for (int way = 0; way < moves.length; way++) {
                Move move = moves[way];
                double missed = after[2 * way + 1].score;
                double worth = missed + move.chance * (after[2 * way].score - missed) - move.bother;
                if (worth > most + Solver.EVEN / 1000) {
                    most = worth;
                    best = way;
                }
            }
            score = most;
        }

        @Override
        double spread() {
            Move move = moves[best];
            after[2 * best].flow += flow * move.chance;
            after[2 * best + 1].flow += flow * (1 - move.chance);
            return flow * move.bother;
        }
    }

    /** Damage is rolled. The moments after it are for a few totals, each as likely as the next. */
    static final class Blow extends Moment {
        final IntUnaryOperator felt;

        Blow(IntUnaryOperator felt, Moment[] after) {
            super(after);
            this.felt = felt;
        }

        @Override
        void weigh() {
            double sum = 0;
            for (Moment each : after) {
                sum += each.score;
            }
            score = sum / after.length;
        }

        @Override
        double spread() {
            for (Moment each : after) {
                each.flow += flow / after.length;
            }
            return 0;
        }
    }

    /** The round closes, and its harm settles on {@code bearer}, unless that is -1. */
    static final class Close extends Moment {
        final Position next;
        final int bearer;
        final int damage;
        final Burdens.Affliction affliction;

        Close(Move.Branch branch, int damage) {
            super(new Moment[0]);
            this.next = branch.next();
            this.bearer = branch.bearer();
            this.damage = damage;
            this.affliction = branch.affliction();
        }
    }
}
