package dev.ritualist.systems.secondedition.spell;

import static java.util.Objects.requireNonNull;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.Notation;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A formula that can be added to, such as 7d8 or 1d4+1. {@code dice} counts them by their sides. */
public record Amount(Map<Integer, Integer> dice, int bonus) {
    private static final Pattern FLAT = Pattern.compile("\\s*\\+?\\d{1,4}\\s*");

    /** Throws {@link Refused} if it cannot be read. */
    public static Amount of(String formula) {
        if (FLAT.matcher(formula).matches()) {
            return new Amount(Map.of(), Integer.parseInt(formula.strip()));
        }
        try {
            Notation notation = Notation.parse(formula);
            Map<Integer, Integer> dice = new TreeMap<>();
            for (Notation.Term term : notation.terms()) {
                if (term.subtracted() || term.kept() < term.dice().count()) {
                    throw new IllegalArgumentException("A spell's dice are all added up, as in 2d6+1.");
                }
                dice.merge(term.dice().sides(), term.dice().count(), Integer::sum);
            }
            return new Amount(dice, notation.bonus());
        } catch (IllegalArgumentException unreadable) {
            throw new Refused("invalid", requireNonNull(unreadable.getMessage()));
        }
    }

    public Amount plus(Amount other, int times) {
        Map<Integer, Integer> sum = new TreeMap<>(dice);
        other.dice.forEach((sides, count) -> sum.merge(sides, count * times, Integer::sum));
        sum.values().removeIf(count -> count == 0);
        return new Amount(sum, bonus + other.bonus * times);
    }

    public List<Dice> handfuls() {
        return dice.entrySet().stream()
                .map(each -> new Dice(each.getValue(), each.getKey()))
                .toList();
    }

    @Override
    public String toString() {
        String rolled = handfuls().stream().map(Dice::toString).collect(Collectors.joining("+"));
        return rolled.isEmpty() ? Integer.toString(bonus) : rolled + (bonus == 0 ? "" : Words.signed(bonus));
    }
}
