package dev.ritualist.systems.sf1e.magic;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.dice.Notation;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A spell in the library.
 *
 * @param highestLevel for a variable-level spell, whose {@code level} is its lowest
 * @param dice what it rolls at each of its levels, such as "2d4+2", or none
 * @param rolls what the dice are for, such as "fire damage"
 * @param addsModifier whether the caster adds their casting ability's modifier to the dice
 * @param scales whether it is one of the 0-level spells that grow with their caster, at a table that plays so
 */
public record Spell(
        String name,
        @OrEmpty String source,
        List<CastingClass> classes,
        int level,
        @Nullable Integer highestLevel,
        @OrEmpty String castingTime,
        @OrEmpty String range,
        @OrEmpty String duration,
        @OrEmpty String save,
        @OrEmpty List<String> dice,
        @OrEmpty String rolls,
        boolean addsModifier,
        boolean scales,
        @OrEmpty String description) {

    public String id() {
        return Words.id(name);
    }

    public int highest() {
        return requireNonNullElse(highestLevel, level);
    }

    public boolean hasLevel(int cast) {
        return cast >= level && cast <= highest();
    }

    /** Each of its levels as an entry of its own, the lowest first. */
    public List<Known> versions() {
        return IntStream.rangeClosed(level, highest())
                .mapToObj(each -> new Known(name, each))
                .toList();
    }

    public Optional<Notation> diceAt(int cast) {
        return dice.isEmpty() || !hasLevel(cast)
                ? Optional.empty()
                : Optional.of(Notation.parse(dice.get(cast - level)));
    }
}
