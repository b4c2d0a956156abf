package dev.ritualist.systems.secondedition.sheet;

import dev.ritualist.rules.OrEmpty;
import org.jspecify.annotations.Nullable;

/**
 * A locus, or something to channel points from.
 *
 * @param rank the rank of a wand's or scroll's spell
 * @param charges what is left in a staff
 * @param used whether a wand has been used today
 */
public record Item(
        String name,
        @Nullable Kind kind,
        @OrEmpty int rank,
        @OrEmpty int charges,
        boolean used,
        boolean broken) {
    public enum Kind {
        STAFF,
        WAND,
        SCROLL
    }

    public Item left(int charges, boolean used, boolean broken) {
        return new Item(name, kind, rank, charges, used, broken);
    }
}
