package dev.ritualist.systems.secondedition.sheet;

import dev.ritualist.rules.Words;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A spell in a spellbook or repertoire, or a focus or innate spell.
 *
 * @param name what to call a spell that is not in the library
 * @param rank the rank that it is known at, or 0 for a cantrip; its own if left out
 * @param favored whether it is a school or bloodline spell
 * @param uses an innate spell's uses a day: 1 if left out, and 0 for at will
 */
public record Known(
        String spell,
        @Nullable String name,
        @Nullable Integer rank,
        boolean signature,
        boolean favored,
        @Nullable Integer uses) {
    public String title() {
        return name != null
                ? name
                : Stream.of(spell.split("-")).map(Words::title).collect(Collectors.joining(" "));
    }
}
