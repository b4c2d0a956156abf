package dev.ritualist.imports;

import org.jspecify.annotations.Nullable;

/**
 * What the person importing knows and a file may not say.
 *
 * @param system the game that it is wanted for
 * @param level the level of a ritual whose title has none
 */
public record Hints(@Nullable String system, @Nullable Integer level) {
    public static final Hints NONE = new Hints(null, null);
}
