package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.Refused;
import java.util.List;
import java.util.function.Function;

/**
 * How finely a ritual is worked out, and the work that this may take. A ritual that is too much for one effort gets
 * the next, so time and memory are bounded by counting, and the answer never depends on the machine.
 */
final class Effort {
    /**
     * @param bench how many assistants are weighed as salvagers and martyrs; any others always harmonize
     * @param horizon anything that lasts more rounds than this is taken to outlast the ritual
     * @param cells about how many states of health the circle is told apart by
     */
    record Grain(int bench, int horizon, int cells, long budget) {}

    private static final List<Grain> GRAINS = List.of(
            new Grain(4, 10, 400, 28_000_000), new Grain(2, 6, 64, 14_000_000), new Grain(1, 1, 16, 60_000_000));

    /** What each kind of work counts for, roughly in tens of nanoseconds. */
    static final int PLAY = 1_500;

    private static final int SPOT = 25;
    static final int STEP = 3;
    private static final int DEEPEST = 1_200;

    private static final class Spent extends RuntimeException {
        Spent() {
            super(null, null, false, false);
        }
    }

    final Grain grain;
    private long spent;

    private Effort(Grain grain) {
        this.grain = grain;
    }

    static <T> T within(Function<Effort, T> work) {
        for (Grain grain : GRAINS) {
            try {
                return work.apply(new Effort(grain));
            } catch (Spent tooFine) {
                // The next grain is coarser.
            }
        }
        throw new Refused("too-complex", "This ritual can go too many ways, or on for too long, to work out.");
    }

    boolean isCoarse() {
        return !grain.equals(GRAINS.get(0));
    }

    void spend(long work) {
        spent += work;
        if (spent > grain.budget) {
            throw new Spent();
        }
    }

    /** Each level takes stack. */
    void reach(int depth) {
        spend(depth > DEEPEST ? grain.budget : SPOT);
    }
}
