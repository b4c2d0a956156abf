package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.forecast.Totals;
import dev.ritualist.systems.sf1e.game.Game;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Reads the chart for one bench, keeping count of who has spent their action and of the damage that has been rolled. */
final class Courses {
    private static final int MOST_BANDS = 12;
    private static final int FEWEST_BANDS = 3;

    final Chart chart;
    final Bench bench;
    final Totals totals;

    private final int[] blows;
    private final Effort effort;
    private final Map<List<Object>, Moment> moments = new HashMap<>();
    private final Map<List<Object>, Course> courses = new HashMap<>();
    private final int[] decisions;
    private final boolean timeHealsNow;

    /** The fewer there are to share the damage, the more finely it is told apart. */
    Courses(Game game, Chart chart, int bench, Effort effort) {
        this.chart = chart;
        this.bench = new Bench(game, bench);
        this.effort = effort;
        this.totals = new Totals(game.casting().rite().damage());
        this.blows = totals.bands(Math.max(FEWEST_BANDS, Math.min(MOST_BANDS, Grid.levels(Effort.MOST_CELLS, bench))));
        this.decisions = new int[game.casting().rite().steps().size()];
        this.timeHealsNow = Arrays.stream(chart.burdens.start).anyMatch(burden -> burden.fades);
    }

    /** The round that a circle in this state would play. */
    Course of(Position fresh, Burden[] carried, int[] left) {
        Position start = chart.hindered(fresh, carried, left);
        BigInteger free = able(carried, left);
        boolean timeHeals = timeHeals(carried, left);
        List<Object> key = List.of(start, free, timeHeals);
        Course course = courses.get(key);
        if (course == null) {
            course = new Course(decision(start, bench.among(chart.moves(start), free, timeHeals), free, 0));
            effort.spend(10L * course.work);
            courses.put(key, course);
        }
        return course;
    }

    /** The rest of a round that begins with one of these moves. */
    Moment decision(Position at, List<Move> moves, BigInteger free, int damage) {
        effort.spend(Effort.MOMENT * (long) moves.size());
        Moment[] after = new Moment[2 * moves.size()];
        for (int way = 0; way < moves.size(); way++) {
            Move move = moves.get(way);
            after[2 * way] = following(chart.branch(move, true), free, damage);
            after[2 * way + 1] = move.rolls ? following(chart.branch(move, false), free, damage) : after[2 * way];
        }
        return new Moment.Decision(
                decisions[at.game.casting().progress().step() - 1]++, moves.toArray(new Move[0]), after);
    }

    static BigInteger able(Burden[] carried, int[] left) {
        byte[] bits = new byte[left.length / 8 + 1];
        for (int who = 0; who < left.length; who++) {
            if (left[who] > 0 && carried[who].canAct) {
                bits[bits.length - 1 - who / 8] |= (byte) (1 << (who % 8));
            }
        }
        return new BigInteger(1, bits);
    }

    static boolean timeHeals(Burden[] carried, int[] left) {
        boolean heals = false;
        for (int who = 0; who < left.length; who++) {
            heals |= left[who] > 0 && carried[who].fades;
        }
        return heals;
    }

    private Moment following(Move.Branch branch, BigInteger before, int damage) {
        BigInteger free = branch.closesRound() ? BigInteger.ZERO : before.andNot(branch.spent());
        IntUnaryOperator felt = branch.felt();
        if (felt == null) {
            return at(branch, free, damage);
        }
        List<Object> key = List.of(
                branch.next(),
                branch.bearer(),
                branch.affliction().number(),
                free,
                felt.applyAsInt(totals.at(1)),
                "blow");
        Moment blow = moments.get(key);
        if (blow == null) {
            Moment[] after = new Moment[blows.length];
            for (int band = 0; band < blows.length; band++) {
                after[band] = at(branch, free, felt.applyAsInt(blows[band]));
            }
            blow = new Moment.Blow(felt, after);
            moments.put(key, blow);
        }
        return blow;
    }

    private Moment at(Move.Branch branch, BigInteger free, int damage) {
        Position next = branch.next();
        List<Object> key = branch.closesRound()
                ? List.of(next, branch.bearer(), branch.affliction().number(), damage)
                : List.of(next, free, damage);
        Moment moment = moments.get(key);
        if (moment == null) {
            moment = branch.closesRound()
                    ? new Moment.Close(branch, damage)
                    : decision(
                            next,
                            bench.among(chart.moves(next), free, next.hindrance.equals(Chart.REAL) && timeHealsNow),
                            free,
                            damage);
            moments.put(key, moment);
        }
        return moment;
    }
}
