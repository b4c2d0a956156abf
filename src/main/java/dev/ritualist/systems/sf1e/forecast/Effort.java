package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.Refused;
import java.util.List;
import java.util.function.Function;

/**
 * How finely a ritual is planned, and the work that this may take. A ritual that is too much for one grain gets the
 * next, so time and memory are bounded by counting, and the answer never depends on the machine.
 */
final class Effort {
    /** Whose burdens the plan follows. */
    enum Minds {
        EVERYTHING,
        /** Everyone's conditions, but not the lapsing of modifiers and practice. */
        CONDITIONS,
        /** Only the leader's conditions. */
        LEADER
    }

    /**
     * @param bench how many assistants are weighed; any others always harmonize
     * @param horizon a penalty that lasts more rounds than this is taken to outlast the ritual
     * @param cells about how many states of health the circle is told apart by
     */
    record Grain(int bench, int horizon, int cells, Minds minds) {}

    static final int MOST_CELLS = 400;

    private static final List<Grain> GRAINS = List.of(
            new Grain(6, 10, MOST_CELLS, Minds.EVERYTHING),
            new Grain(4, 10, MOST_CELLS, Minds.CONDITIONS),
            new Grain(4, 10, MOST_CELLS, Minds.LEADER),
            new Grain(4, 4, 32, Minds.LEADER),
            new Grain(4, 1, 8, Minds.LEADER),
            new Grain(2, 1, 8, Minds.LEADER),
            new Grain(1, 1, 4, Minds.LEADER));

    /** What each kind of work counts for, in steps of the innermost loop. */
    static final int PLAY = 3_000;

    static final int MOMENT = 100;
    static final int MOVE = 4;
    static final int ROUNDS_A_LEVEL = 20;

    /** The most that one sweep of every situation may take, and then all the work at one grain. */
    private static final long PLAN = 4_000_000;

    private static final long WORK = 60_000_000;
    /** How much more the coarsest grain is allowed. */
    private static final int LAST_RESORT = 4;

    private static final int DEEPEST = 2_000;

    private static final class Spent extends RuntimeException {
        Spent() {
            super(null, null, false, false);
        }
    }

    private long toPlan;
    private long toSpend = WORK;
    private boolean rough;

    /** Does the work at the finest grain that it fits, for a circle with so many assistants. */
    <T> T within(int assistants, boolean anythingLapses, Function<Grain, T> work) {
        for (int place = 0; place < GRAINS.size(); place++) {
            Grain grain = GRAINS.get(place);
            if (grain.minds == Minds.CONDITIONS && assistants <= grain.bench && !anythingLapses) {
                continue;
            }
            int allowance = place == GRAINS.size() - 1 ? LAST_RESORT : 1;
            toPlan = allowance * PLAN;
            toSpend = allowance * WORK;
            rough = grain.minds == Minds.LEADER || grain.bench < assistants;
            try {
                return work.apply(
                        new Grain(Math.min(assistants, grain.bench), grain.horizon, grain.cells, grain.minds));
            } catch (Spent tooFine) {
                // The next grain is coarser.
            }
        }
        throw new Refused("too-complex", "This ritual can go too many ways, or on for too long, to work out.");
    }

    /** Whether the plan leaves out assistants or their penalties. */
    boolean isRough() {
        return rough;
    }

    /** A situation has been found, which will take this much to weigh. */
    void plan(long work) {
        toPlan -= work;
        spend(0);
    }

    /** The plan is made. Playouts may yet come upon situations that it did not foresee. */
    void planned() {
        toPlan += PLAN;
    }

    void spend(long work) {
        toSpend -= work;
        if (toSpend < 0 || toPlan < 0) {
            throw new Spent();
        }
    }

    /** Each level takes stack. */
    void reach(int depth) {
        if (depth > DEEPEST) {
            throw new Spent();
        }
    }
}
