package dev.ritualist.systems.secondedition.spell;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.OrEmpty;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A heightened entry, for a fixed {@code rank} or for {@code every} so many ranks. A fixed one replaces the spell's
 * entries. The other kind adds each part of its damage to the spell's part in the same place.
 *
 * @param base the cost's new base
 */
public record Heightened(
        @Nullable Integer rank,
        @Nullable Integer every,
        @Nullable String text,
        @Nullable String range,
        @Nullable String area,
        @Nullable Targets targets,
        @Nullable Lasting duration,
        @OrEmpty List<Damage> damage,
        @OrEmpty List<Boost> modifiers,
        @Nullable Form form,
        @Nullable Long base) {
    /** Of the entries for fixed ranks, only the highest one reached applies. */
    public static Optional<Heightened> fixed(List<Heightened> entries, int rank) {
        Heightened highest = null;
        for (Heightened entry : entries) {
            if (entry.rank != null
                    && entry.rank <= rank
                    && (highest == null || entry.rank > requireNonNull(highest.rank))) {
                highest = entry;
            }
        }
        return Optional.ofNullable(highest);
    }

    /** How often a "+X" entry applies, so many ranks above the base. */
    public int times(int ranksAbove) {
        return every == null ? 0 : Math.max(0, ranksAbove) / every;
    }
}
