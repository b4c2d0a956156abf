package dev.ritualist.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Magic that outlives its casting, until a reading of the game's clock or until the GM ends it. */
public record LastingEffect(int id, String name, @Nullable Long until) {
    /** A new effect, with an id that none of the others has. */
    public static LastingEffect beside(List<LastingEffect> others, String name, @Nullable Long until) {
        int highest = others.stream().mapToInt(LastingEffect::id).max().orElse(0);
        return new LastingEffect(highest + 1, name, until);
    }
}
