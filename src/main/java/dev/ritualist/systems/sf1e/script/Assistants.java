package dev.ritualist.systems.sf1e.script;

import org.jspecify.annotations.Nullable;

/**
 * A ritual's assistants entry. The leader's Mysticism ranks cap it further.
 *
 * @param most the most allowed, if the entry gives a limit
 * @param perLevel whether that limit is for each level of the ritual
 */
public record Assistants(int least, @Nullable Integer most, boolean perLevel) {
    public static final Assistants NONE = new Assistants(0, 0, false);
    public static final Assistants ANY = new Assistants(0, null, false);

    public int most(int level, int leadersRanks) {
        return most == null ? leadersRanks : Math.min(leadersRanks, perLevel ? most * level : most);
    }
}
