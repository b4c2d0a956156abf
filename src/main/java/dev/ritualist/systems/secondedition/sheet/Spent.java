package dev.ritualist.systems.secondedition.sheet;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.OrEmpty;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a character has used up. Nothing here is a maximum, so a new level or house rule applies at once.
 *
 * @param points by reserve
 * @param abilities when each can next be used; {@link #DAILY} is the next preparation, and {@link #NIGHTLY} the next rest
 * @param prepared whether they have made their preparations since they last rested
 */
public record Spent(
        @OrEmpty List<Use> slots,
        @OrEmpty int focus,
        @OrEmpty Map<String, Integer> points,
        @OrEmpty Map<String, Long> abilities,
        @OrEmpty List<Strain> strain,
        @OrEmpty long quietSince,
        boolean prepared) {
    public static final Spent NOTHING = new Spent(List.of(), 0, Map.of(), Map.of(), List.of(), 0, false);
    public static final long DAILY = -1;
    public static final long NIGHTLY = -2;
    private static final String SWAPPED_OUT = "swapped out ";

    /** A slot, or a use of an innate spell. */
    public record Use(String source, String spell, int rank) {}

    /** A cast that counts towards fatigue. */
    public record Strain(long at, int levels) {}

    public Spent using(Use use) {
        return new Spent(Copy.with(slots, use), focus, points, abilities, strain, quietSince, prepared);
    }

    public Spent withFocus(int focus) {
        return new Spent(slots, focus, points, abilities, strain, quietSince, prepared);
    }

    public Spent withPoints(String reserve, int spent) {
        Map<String, Integer> now = spent == 0 ? Copy.without(points, reserve) : Copy.with(points, reserve, spent);
        return new Spent(slots, focus, now, abilities, strain, quietSince, prepared);
    }

    public Spent resting(String ability, long until) {
        return new Spent(slots, focus, points, Copy.with(abilities, ability, until), strain, quietSince, prepared);
    }

    /** A spell that is swapped out was still prepared today. */
    public Spent swappingOut(String spell) {
        return resting(SWAPPED_OUT + spell, DAILY);
    }

    public boolean swappedOut(String spell) {
        return abilities.containsKey(SWAPPED_OUT + spell);
    }

    public Spent withStrain(List<Strain> strain, long quietSince) {
        return new Spent(slots, focus, points, abilities, strain, quietSince, prepared);
    }

    public Spent rested() {
        return new Spent(slots, focus, points, abilitiesAfter(NIGHTLY), strain, quietSince, false);
    }

    public Spent afterPreparing() {
        return new Spent(List.of(), 0, Map.of(), abilitiesAfter(DAILY), strain, quietSince, true);
    }

    public Spent abilitiesOnly() {
        return new Spent(List.of(), 0, Map.of(), abilities, List.of(), 0, false);
    }

    private Map<String, Long> abilitiesAfter(long occasion) {
        Map<String, Long> left = new LinkedHashMap<>(abilities);
        left.values().removeIf(until -> until == occasion);
        return Collections.unmodifiableMap(left);
    }
}
