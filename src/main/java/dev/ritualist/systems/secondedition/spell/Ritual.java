package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Words;
import java.util.List;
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
}
