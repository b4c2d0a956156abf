package dev.ritualist.systems.shadowdark.game;

import dev.ritualist.dice.Dice;
import dev.ritualist.rules.Content;
import java.util.List;

/** The three d12 tables. A 1 has no entry, since it means rolling twice more. */
public enum MishapTable {
    LOW("tiers 1-2"),
    MIDDLE("tiers 3-4"),
    HIGH("tier 5");

    public static final Dice DIE = new Dice(1, 12);
    public static final int FIRST = 2;
    public static final int ENTRIES = 11;

    private static final List<String> SHIPPED = Content.lines("shadowdark/mishaps.txt");

    private final String words;

    MishapTable(String words) {
        this.words = words;
    }

    public static MishapTable of(int tier) {
        return values()[(tier - 1) / 2];
    }

    public String words() {
        return words;
    }

    public List<String> shipped() {
        int start = ENTRIES * List.of(values()).indexOf(this);
        return SHIPPED.subList(start, start + ENTRIES);
    }
}
