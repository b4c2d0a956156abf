package dev.ritualist.rules;

/** Points that are spent and regained, such as Hit Points. */
public record Pool(int current, int max) {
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

    public Pool refilled() {
        return regain(max);
    }
}
