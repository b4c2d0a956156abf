package dev.ritualist.systems.sf1e.magic;

import java.util.List;
import java.util.Locale;

/** The classes that cast spells, and the ability that each casts with. */
public enum CastingClass {
    MYSTIC("wisdom"),
    PRECOG("intelligence"),
    TECHNOMANCER("intelligence"),
    WITCHWARPER("charisma");

    public static final List<CastingClass> ALL = List.of(values());

    private final String key = name().toLowerCase(Locale.ROOT);
    private final String ability;

    CastingClass(String ability) {
        this.ability = ability;
    }

    /** Its name on a sheet. */
    public String key() {
        return key;
    }

    public String ability() {
        return ability;
    }
}
