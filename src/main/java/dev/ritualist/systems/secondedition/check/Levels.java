package dev.ritualist.systems.secondedition.check;

/** What follows from a level. */
public final class Levels {
    public static final int LOWEST = -1;
    public static final int HIGHEST = 25;
    private static final int VERY_HARD = 5;
    private static final int[] DCS = {
        14, 15, 16, 18, 19, 20, 22, 23, 24, 26, 27, 28, 30, 31, 32, 34, 35, 36, 38, 39, 40, 42, 44, 46, 48, 50
    };

    private Levels() {}

    /** Half, rounded up: the highest rank that this level can cast. */
    public static int half(int level) {
        return (Math.max(0, level) + 1) / 2;
    }

    public static int standardDc(int level) {
        return DCS[Math.max(0, level)];
    }

    public static int secondaryDc(int rank) {
        return standardDc(2 * rank);
    }

    public static int primaryDc(int rank) {
        return secondaryDc(rank) + VERY_HARD;
    }

    /** The DC to identify a spell, which is that of the level at which its rank opens. */
    public static int spellDc(int rank) {
        return standardDc(2 * rank - 1);
    }
}
