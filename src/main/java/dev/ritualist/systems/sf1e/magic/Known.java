package dev.ritualist.systems.sf1e.magic;

import dev.ritualist.rules.Words;
import java.util.List;

/** A spell at one level. It goes by name, so a sheet can list one that is not in the library. */
public record Known(String name, int level) {
    public static final int HIGHEST_LEVEL = 6;

    private static final List<String> ORDINALS = List.of("0", "1st", "2nd", "3rd", "4th", "5th", "6th");

    /** Such as "3rd-level". */
    public static String levelWords(int level) {
        return ORDINALS.get(level) + "-level";
    }

    public String id() {
        return Words.id(name);
    }

    public boolean is(Known other) {
        return level == other.level && (name.equals(other.name) || id().equals(other.id()));
    }

    public boolean isAmong(List<Known> spells) {
        return spells.stream().anyMatch(this::is);
    }

    /** Such as "Haste (3rd-level)". */
    public String words() {
        return name + " (" + levelWords(level) + ")";
    }
}
