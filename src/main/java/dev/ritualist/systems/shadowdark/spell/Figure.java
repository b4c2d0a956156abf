package dev.ritualist.systems.shadowdark.spell;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.dice.Dice;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of a spell's numbers, which a natural 20 can double.
 *
 * @param name follows the number, as in "7 damage"
 * @param amount a whole number, or dice such as 2d6+1
 * @param grows whether it gains a die for every two of the caster's levels
 */
public record Figure(String name, String amount, boolean grows) {
    private static final Pattern AMOUNT =
            Pattern.compile("(?i)(\\d{1,6})|([1-9]\\d?)?d([2-9]|[1-9]\\d{1,2})(?: ?([+-]) ?(\\d{1,3}))?");

    public Optional<Refusal> check() {
        return Refusal.badText(name, 40, "A number's name")
                .or(() -> Refusal.unless(
                        read().matches(),
                        "invalid",
                        () -> "Write the " + name + " as a whole number or as dice like 2d6+1, not "
                                + Words.quote(amount) + "."));
    }

    public Optional<Dice> dice(int level) {
        Matcher found = matched();
        int count = Integer.parseInt(requireNonNullElse(found.group(2), "1")) + (grows ? level / 2 : 0);
        return Optional.ofNullable(found.group(3)).map(sides -> new Dice(count, Integer.parseInt(sides)));
    }

    /** What is added to the dice, or all of it if there are none. */
    public int fixed() {
        Matcher found = matched();
        String added = found.group(5) == null ? "0" : found.group(4) + found.group(5);
        return Integer.parseInt(requireNonNullElse(found.group(1), added));
    }

    private Matcher read() {
        return AMOUNT.matcher(amount.strip());
    }

    private Matcher matched() {
        return Optional.of(read()).filter(Matcher::matches).orElseThrow();
    }
}
