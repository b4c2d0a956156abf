package dev.ritualist.systems.secondedition.check;

import java.util.Locale;

/** The conditions that bear on casting and on checks. */
public enum Condition {
    CLUMSY(true),
    DEAD(false),
    DRAINED(true),
    ENFEEBLED(true),
    FATIGUED(false),
    FRIGHTENED(true),
    INVISIBLE(false),
    PARALYZED(false),
    RESTRAINED(false),
    SICKENED(true),
    SILENCED(false),
    SLOWED(true),
    STUPEFIED(true),
    UNCONSCIOUS(false);

    private final boolean valued;

    Condition(boolean valued) {
        this.valued = valued;
    }

    /** Such as "drained 2" or "fatigued". */
    public String words(int value) {
        return name().toLowerCase(Locale.ROOT) + (valued ? " " + value : "");
    }
}
