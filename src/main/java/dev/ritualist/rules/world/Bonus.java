package dev.ritualist.rules.world;

import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Refusal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A bonus or penalty that a character carries. How several add up is each game's own rule.
 *
 * @param type in lower case, or none for an untyped one
 * @param appliesTo one of the lexicon's rolls
 */
public record Bonus(
        String source,
        @Nullable String type,
        int value,
        String appliesTo,
        @Nullable Long until) {
    public static final String ALL = "all";
    public static final int MOST = 50;
    public static final int LOWEST = -50;
    public static final int HIGHEST = 100;

    public static Optional<Refusal> check(List<Bonus> bonuses, Lexicon lexicon) {
        return Refusal.outside(bonuses.size(), 0, MOST, "The number of modifiers")
                .or(() -> Refusal.first(bonuses, bonus -> bonus.check(lexicon)));
    }

    /** Those that apply to a roll, in a game where they all add up. */
    public static List<Modifier> on(List<Bonus> bonuses, String roll) {
        return bonuses.stream()
                .filter(bonus -> bonus.appliesTo.equals(ALL) || bonus.appliesTo.equals(roll))
                .map(bonus -> new Modifier(bonus.source, bonus.value))
                .toList();
    }

    private Optional<Refusal> check(Lexicon lexicon) {
        return Refusal.badText(source, 60, "A modifier's source")
                .or(() -> Terms.check(type, "A modifier's type"))
                .or(() -> Refusal.outside(value, LOWEST, HIGHEST, "A modifier"))
                .or(() -> Fields.oneOf(lexicon.rolls(), appliesTo, "What a modifier applies to"));
    }
}
