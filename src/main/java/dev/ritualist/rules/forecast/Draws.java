package dev.ritualist.rules.forecast;

/** The same even spread of numbers every time (SplitMix64), so that a forecast needs no dice and never wavers. */
public final class Draws {
    private long state;

    /** From 0 up to 1. */
    public double next() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return ((mixed ^ (mixed >>> 31)) >>> 11) * 0x1.0p-53;
    }
}
