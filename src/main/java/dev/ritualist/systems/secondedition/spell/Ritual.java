package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Words;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A ritual's stat block.
 *
 * @param seconds its casting time
 * @param secondaryCasters the fewest that it needs
 * @param lastsSeconds how long a success lasts, where that is a set time
 */
public record Ritual(
        String name,
        @Nullable String source,
        int rank,
        @OrEmpty List<String> traits,
        long seconds,
        @Nullable Cost cost,
        int secondaryCasters,
        CheckLine primary,
        @OrEmpty List<CheckLine> secondary,
        @Nullable String range,
        @Nullable String target,
        @Nullable String duration,
        @Nullable Long lastsSeconds,
        @Nullable Outcomes outcomes,
        @OrEmpty List<Heightened> heightening,
        @OrEmpty String description) {
    public String id() {
        return Words.id(name);
    }

    /** A ritual is never common, so one with no other rarity is uncommon. */
    public Ritual neverCommon() {
        Stream<String> rarity = Collections.disjoint(traits, List.of("uncommon", "rare", "unique"))
                ? Stream.of("uncommon")
                : Stream.empty();
        return new Ritual(
                name,
                source,
                rank,
                Stream.concat(rarity, Copy.without(traits, "common").stream()).toList(),
                seconds,
                cost,
                secondaryCasters,
                primary,
                secondary,
                range,
                target,
                duration,
                lastsSeconds,
                outcomes,
                heightening,
                description);
    }
}
