package dev.ritualist.systems.sf1e.forecast;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.forecast.Temperament;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best play in each situation, working back from the endings. Retries make loops, which are found as Tarjan's
 * components. In each, the play is improved and its worth reckoned, in turn, until neither changes.
 */
final class Solver {
    static final double EVEN = 1e-9;

    /** All else being even, sooner is better. */
    private static final double ROUND = 1e-5;

    private static final double SETTLED = EVEN / 100;
    private static final Situation COMPLETED = new Situation(true);
    private static final Situation FAILED = new Situation(false);

    /** Situations are looked up by position, and then by the state of each person in turn. */
    private static final class Index {
        final Numbered<Index> narrower = new Numbered<>();

        @Nullable
        Situation situation;

        Index by(int number) {
            Index index = narrower.get(number);
            return index == null ? narrower.put(number, new Index()) : index;
        }
    }

    final Courses courses;
    final Grid grid;
    final Effort effort;

    private final Burdens burdens;
    private final Temperament temperament;
    private final Index index = new Index();
    private final Deque<Situation> unexplored = new ArrayDeque<>();
    private final Deque<Situation> unsettled = new ArrayDeque<>();
    private int found;

    Solver(Courses courses, Grid grid, Temperament temperament, Effort effort) {
        this.courses = courses;
        this.grid = grid;
        this.burdens = courses.chart.burdens;
        this.temperament = temperament;
        this.effort = effort;
    }

    /** The rest of the real game's round, weighed with nothing rounded or blurred. */
    Situation solve(Moment from) {
        Situation now = new Situation(new Course(from), burdens.start, grid.start);
        unexplored.add(now);
        return solved(now);
    }

    /** The situation, as the plan sees it, of a circle that begins this round so. */
    Situation solve(Position fresh, Burden[] carried, int[] left) {
        Situation situation = find(fresh, carried, left);
        return situation.settled ? situation : solved(situation);
    }

    byte[] choices(Situation situation) {
        if (situation.choices == null) {
            situation.choices = weigh(situation).choices();
        }
        return situation.choices;
    }

    /** What it costs that a round closes so. */
    double cost(int bearer, int damage, int[] left) {
        return damage == 0 ? ROUND : ROUND + temperament.cost(damage, left[bearer]);
    }

    /** Everything is found before anything is weighed, so that a plan too large for the effort is given up early. */
    private Situation solved(Situation situation) {
        while (!unexplored.isEmpty()) {
            explore(unexplored.remove());
        }
        visit(situation, 0);
        return situation;
    }

    private Situation find(Position fresh, Burden[] carried, int[] left) {
        if (fresh.over) {
            return fresh.complete ? COMPLETED : FAILED;
        }
        Index at = index.by(fresh.number);
        for (int who = 0; who < left.length; who++) {
            at = at.by(grid.number(who, carried[who], left[who], fresh.dangerous));
        }
        if (at.situation == null) {
            at.situation = seen(fresh, carried, left);
        }
        return at.situation;
    }

    private Situation seen(Position fresh, Burden[] carried, int[] left) {
        Burden[] blurred = new Burden[left.length];
        int[] rounded = new int[left.length];
        for (int who = 0; who < left.length; who++) {
            blurred[who] = grid.seen(who, carried[who]).burden();
            rounded[who] = grid.rounded(who, left[who], fresh.dangerous);
        }
        Course course = courses.of(fresh, blurred, rounded);
        effort.plan(course.work + 2L * course.closes.length * left.length);
        Situation situation = new Situation(course, blurred, rounded);
        unexplored.add(situation);
        return situation;
    }

    private void explore(Situation situation) {
        Moment.Close[] closes = requireNonNull(situation.course).closes;
        Burden[] carried = new Burden[situation.left.length];
        for (int who = 0; who < carried.length; who++) {
            carried[who] = burdens.later(situation.carried[who], Burdens.Affliction.NONE);
        }
        int[] left = situation.left.clone();
        for (int way = 0; way < closes.length; way++) {
            Moment.Close close = closes[way];
            int who = Math.max(0, close.bearer);
            Burden spared = carried[who];
            carried[who] = burdens.later(situation.carried[who], close.affliction);
            left[who] = Math.max(0, situation.left[who] - close.damage);
            situation.next[way] = find(close.next, carried, left);
            carried[who] = spared;
            left[who] = situation.left[who];
        }
    }

    private void visit(Situation situation, int depth) {
        effort.reach(depth);
        situation.found = ++found;
        situation.earliest = found;
        unsettled.push(situation);
        boolean loops = false;
        for (Situation next : situation.next) {
            if (!next.settled && next.found == 0) {
                visit(next, depth + 1);
            }
            if (!next.settled) {
                situation.earliest = Math.min(situation.earliest, next.earliest);
                loops = true;
            }
        }
        if (situation.earliest == situation.found) {
            List<Situation> loop = new ArrayList<>(1);
            while (!situation.settled) {
                unsettled.element().settled = true;
                loop.add(unsettled.pop());
            }
            settle(loop, loops);
        }
    }

    private void settle(List<Situation> loop, boolean loops) {
        while (true) {
            double gain = 0;
            for (Situation situation : loop) {
                gain = Math.max(gain, improve(situation));
            }
            if (!loops || gain <= SETTLED) {
                return;
            }
            for (double shift = loop.size() > 1 ? gain : 0; shift > Math.max(SETTLED / 10, gain / 1e4); ) {
                shift = 0;
                for (Situation situation : loop) {
                    effort.spend(situation.next.length);
                    shift = Math.max(shift, situation.reckon());
                }
            }
        }
    }

    private double improve(Situation situation) {
        Course course = weigh(situation);
        situation.cost = course.follow(situation.odds);
        for (int way = 0; way < situation.odds.length; way++) {
            situation.cost +=
                    situation.odds[way] * cost(course.closes[way].bearer, course.closes[way].damage, situation.left);
        }
        return situation.reckon();
    }

    private Course weigh(Situation situation) {
        Course course = requireNonNull(situation.course);
        effort.spend(course.work);
        for (int way = 0; way < course.closes.length; way++) {
            Moment.Close close = course.closes[way];
            close.score = situation.next[way].score - cost(close.bearer, close.damage, situation.left);
        }
        course.weigh(situation.carried);
        return course;
    }
}
