package dev.ritualist.systems.starwords.words;

import dev.ritualist.dice.Dice;
import java.util.List;
import java.util.Locale;

/** The nine stars, three suns and three moons that words come from. */
public enum Source {
    STAR1,
    STAR2,
    STAR3,
    STAR4,
    STAR5,
    STAR6,
    STAR7,
    STAR8,
    STAR9,
    SUN1,
    SUN2,
    SUN3,
    MOON1,
    MOON2,
    MOON3;

    public static final List<Source> ALL = List.of(values());
    public static final List<Source> STARS = ALL.subList(0, 9);
    public static final List<Source> SUNS = ALL.subList(9, 12);
    public static final List<Source> MOONS = ALL.subList(12, 15);
    public static final List<Source> SUNS_AND_MOONS = ALL.subList(9, 15);

    /** From 1 to 9 it shows a star, and 10 is any sun or moon. */
    public static final Dice DIE = new Dice(1, 10);

    /** Its table has a row for each side. */
    public Dice die() {
        return new Dice(1, STARS.contains(this) ? 12 : 6);
    }

    /** "star", "sun" or "moon". */
    public String kind() {
        return name().substring(0, name().length() - 1).toLowerCase(Locale.ROOT);
    }
}
