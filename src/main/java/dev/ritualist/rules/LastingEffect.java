package dev.ritualist.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Magic that outlives its casting, until a reading of the game's clock or until the GM ends it. */
public record LastingEffect(int id, String name, @Nullable Long until) {
    /** A new effect, with an id that none of the others has. */
    public static LastingEffect beside(List<LastingEffect> others, String name, @Nullable Long until) {
        return new LastingEffect(Ids.next(others, LastingEffect::id), name, until);
    }
}
