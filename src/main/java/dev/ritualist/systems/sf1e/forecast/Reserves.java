package dev.ritualist.systems.sf1e.forecast;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The damage that would drop each of the party, and any that has been rolled and has yet to settle on someone. */
final class Reserves {
    final int[] left;
    final int pending;
    private final Grid grid;
    private final @Nullable Reserves[] landed;
    private @Nullable Map<Integer, Reserves> facing;

    Reserves(Grid grid, int[] left, int pending) {
        this.grid = grid;
        this.left = left;
        this.pending = pending;
        this.landed = new Reserves[left.length];
    }

    Reserves facing(int damage) {
        if (facing == null) {
            facing = new HashMap<>();
        }
        return damage == 0 ? this : facing.computeIfAbsent(damage, unused -> new Reserves(grid, left, damage));
    }

    boolean drops(int victim) {
        return pending >= left[victim];
    }

    /** The grid's cell for when the pending damage has settled on this victim. */
    Reserves landed(int victim) {
        Reserves after = landed[victim];
        if (after == null) {
            after = grid.cell(leftAfter(victim));
            landed[victim] = after;
        }
        return after;
    }

    int[] leftAfter(int victim) {
        int[] after = left.clone();
        after[victim] = Math.max(0, left[victim] - pending);
        return after;
    }
}
