package dev.ritualist.rules;

import java.util.Optional;

/** Points that are spent and regained, such as Hit Points. */
public record Pool(int current, int max) {
    public static final int MOST = 100_000;

    public static Pool full(int max) {
        return new Pool(max, max);
    }

    public Pool lose(int points) {
        return new Pool(Math.max(0, current - points), max);
    }

    /** Regains points up to the maximum. A pool that a boon has put above it stays there. */
    public Pool regain(int points) {
        return new Pool(Math.max(current, Math.min(max, current + points)), max);
    }

    /** A pool may be above its maximum. {@code what} is its name, such as "HP". */
    public Optional<Refusal> check(String what) {
        return Refusal.outside(current, 0, MOST, "Current " + what)
                .or(() -> Refusal.outside(max, 0, MOST, "Maximum " + what));
    }

    public Pool refilled() {
        return regain(max);
    }
}
