package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.OrEmpty;
import org.jspecify.annotations.Nullable;

/**
 * What a spell or ritual uses up, in the game's own money.
 *
 * @param perLevel whether the base is multiplied by the target's level, which counts as at least 1
 * @param creatureTable for a price from the creature table, in place of a base: what it is divided by
 */
public record Cost(
        @Nullable String text,
        @OrEmpty long base,
        boolean perLevel,
        boolean perRank,
        @Nullable Integer creatureTable) {
    public boolean needsLevel() {
        return perLevel || creatureTable != null;
    }
}
