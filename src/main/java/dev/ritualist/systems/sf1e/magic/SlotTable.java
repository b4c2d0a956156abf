package dev.ritualist.systems.sf1e.magic;

import java.util.List;

/** Spell slots per day, which are the same for all four classes. */
public final class SlotTable {
    /** For each class level, a digit for each spell level from 1st up. */
    private static final List<String> NORMAL = List.of(
            "2", "2", "3", "32", "42", "43", "432", "442", "543", "5432", "5442", "5543", "55432", "55442", "55543",
            "555432", "555442", "555543", "555554", "555555");

    private SlotTable() {}

    public static int highestLevel(int classLevel) {
        return NORMAL.get(classLevel - 1).length();
    }

    public static int modifier(int score) {
        return Math.floorDiv(score - 10, 2);
    }

    /** With the bonus for a casting ability score. A prepared caster has one fewer of each level. */
    public static int slots(int classLevel, int score, boolean prepares, int slot) {
        if (slot > highestLevel(classLevel)) {
            return 0;
        }
        int bonus = modifier(score) < slot ? 0 : (modifier(score) - slot) / 4 + 1;
        return NORMAL.get(classLevel - 1).charAt(slot - 1) - '0' - (prepares ? 1 : 0) + bonus;
    }
}
