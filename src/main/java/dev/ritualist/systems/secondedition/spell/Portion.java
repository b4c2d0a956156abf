package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.Outcome;

/** How much of a spell's damage lands. */
public enum Portion {
    NONE(0),
    HALF(1),
    FULL(2),
    DOUBLE(4);

    private final int halves;

    Portion(int halves) {
        this.halves = halves;
    }

    public static Portion ofBasicSave(Outcome save) {
        return switch (save) {
            case CRITICAL_SUCCESS -> NONE;
            case SUCCESS -> HALF;
            case FAILURE -> FULL;
            case CRITICAL_FAILURE -> DOUBLE;
        };
    }

    public static Portion ofAttack(Outcome attack) {
        return attack == Outcome.CRITICAL_SUCCESS ? DOUBLE : attack.passed() ? FULL : NONE;
    }

    public int of(int damage) {
        return damage * halves / 2;
    }
}
