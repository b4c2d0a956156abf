package dev.ritualist.systems.secondedition.sheet;

/** The feats and class choices that change how someone casts. */
public enum Feat {
    ARCANE_VESSEL(1),
    BLOODLINE_RELEASE(4),
    CHANT(4),
    CONCEAL_SPELL(1),
    COUNTERSPELL(1),
    DEVOUR_MAGIC(8),
    EFFORTLESS_CHANNEL(8),
    EXPANDED_CASTING(1),
    FAST_CHANNEL(4),
    HEATED_BLOOD(8),
    HOLY_DEED(8),
    LEAD_SERVICE(12),
    OBJECT_CHANNEL(12),
    REACH_SPELL(1),
    /** A wizard with a school. One without is a universalist. */
    SPECIALIST(1),
    SPELL_SUBSTITUTION(1),
    WIDEN_SPELL(1);

    private final int level;

    Feat(int level) {
        this.level = level;
    }

    public int level() {
        return level;
    }
}
