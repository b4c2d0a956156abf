package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.world.Bonus;
import org.jspecify.annotations.Nullable;

/** A bonus or penalty that a spell gives its targets. */
public record Boost(@Nullable String type, int value, String appliesTo) {
    public Bonus from(String source) {
        return new Bonus(source, type, value, appliesTo, null);
    }
}
