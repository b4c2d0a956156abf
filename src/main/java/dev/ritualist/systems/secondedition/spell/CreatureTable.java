package dev.ritualist.systems.secondedition.spell;

/** What it takes to create a creature by ritual, and what a spell can summon. */
public final class CreatureTable {
    public static final int HIGHEST_LEVEL = 17;
    private static final int[] GOLD = {
        15, 60, 105, 180, 300, 480, 750, 1_080, 1_500, 2_100, 3_000, 4_200, 6_000, 9_000, 13_500, 19_500, 30_000, 45_000
    };
    private static final int[] SUMMONED = {-1, 1, 2, 3, 5, 7, 9, 11, 13, 15};

    private CreatureTable() {}

    public static int rankNeeded(int level) {
        return 2 + Math.max(0, level) / 2;
    }

    public static long gold(int level) {
        return GOLD[Math.max(0, Math.min(HIGHEST_LEVEL, level))];
    }

    public static int summonedLevel(int rank) {
        return SUMMONED[rank - 1];
    }
}
