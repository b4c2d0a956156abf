package dev.ritualist.dice;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Dice as people write them, such as 2d20kh1+4. */
public record Notation(List<Term> terms, int bonus) {
    public static final int MOST_DICE = 100;
    public static final int MOST_SIDES = 1000;
    private static final int LONGEST = 200;
    private static final Pattern TERM =
            Pattern.compile("([+-]?)(?:(\\d{0,6})d(\\d{1,6}|%)(?:(kh|kl|k|dh|dl)(\\d{0,6}))?|(\\d{1,6}))(?=[+-]|$)");

    /** Dice of which only the highest or lowest {@code kept} count. */
    public record Term(boolean subtracted, Dice dice, int kept, boolean highest) {
        int total(List<Integer> faces) {
            Comparator<Integer> best = highest ? Comparator.reverseOrder() : Comparator.naturalOrder();
            int sum = Roll.sum(faces.stream().sorted(best).limit(kept).toList());
            return subtracted ? -sum : sum;
        }

        @Override
        public String toString() {
            return (subtracted ? "-" : "+") + dice + (kept == dice.count() ? "" : (highest ? "kh" : "kl") + kept);
        }
    }

    /** Throws an {@link IllegalArgumentException} whose message tells a player what is wrong. */
    public static Notation parse(String text) {
        require(text.length() <= LONGEST, "A roll may be at most " + LONGEST + " characters long.");
        String typed =
                text.toLowerCase(Locale.ROOT).replaceAll("[−–]", "-").replaceAll("^\\h+|\\h+$|\\h*([+-])\\h*", "$1");
        List<Term> terms = new ArrayList<>();
        int bonus = 0;
        Matcher found = TERM.matcher(typed);
        for (int at = 0; at < typed.length(); at = found.end()) {
            require(
                    found.region(at, typed.length()).lookingAt(),
                    "Cannot read \"" + typed.substring(at) + "\" as dice. Write them like 2d20kh1+4.");
            if (found.group(6) == null) {
                terms.add(term(found));
            } else {
                bonus += Integer.parseInt(found.group());
            }
        }
        Notation notation = new Notation(List.copyOf(terms), bonus);
        require(notation.count() > 0, "There are no dice in that. Write them like 2d20kh1+4.");
        require(notation.count() <= MOST_DICE, "Roll at most " + MOST_DICE + " dice at once.");
        return notation;
    }

    public int count() {
        return terms.stream().mapToInt(term -> term.dice().count()).sum();
    }

    /** {@code rolls} has one roll for each term. */
    public int total(List<Roll> rolls) {
        return bonus
                + IntStream.range(0, terms.size())
                        .map(i -> terms.get(i).total(rolls.get(i).faces()))
                        .sum();
    }

    /** The arithmetic, such as "2d20 (7, 15) keeping 15 + 4". */
    public String sum(List<Roll> rolls) {
        StringBuilder sum = new StringBuilder();
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            sum.append(term.subtracted ? " - " : i > 0 ? " + " : "").append(rolls.get(i));
            if (term.kept < term.dice.count()) {
                sum.append(" keeping ").append(Math.abs(term.total(rolls.get(i).faces())));
            }
        }
        return (sum + (bonus == 0 ? "" : (bonus < 0 ? " - " : " + ") + Math.abs(bonus))).strip();
    }

    /** The dice without the bonus. */
    public String dice() {
        String dice = terms.stream().map(Term::toString).collect(Collectors.joining());
        return dice.startsWith("+") ? dice.substring(1) : dice;
    }

    @Override
    public String toString() {
        return dice() + (bonus > 0 ? "+" : "") + (bonus == 0 ? "" : Integer.toString(bonus));
    }

    private static Term term(Matcher found) {
        int count = orOne(found.group(2));
        int sides = found.group(3).equals("%") ? 100 : Integer.parseInt(found.group(3));
        require(count >= 1, "\"" + found.group() + "\" rolls no dice.");
        require(sides >= 2 && sides <= MOST_SIDES, "A die has 2 to " + MOST_SIDES + " sides, not " + sides + ".");
        String rule = requireNonNullElse(found.group(4), "");
        int kept = count;
        if (!rule.isEmpty()) {
            kept = rule.startsWith("k") ? orOne(found.group(5)) : count - orOne(found.group(5));
        }
        require(kept >= 1 && kept <= count, "\"" + found.group() + "\" must keep from 1 to " + count + " dice.");
        boolean highest = !rule.equals("kl") && !rule.equals("dh");
        return new Term(found.group(1).equals("-"), new Dice(count, sides), kept, highest);
    }

    private static int orOne(String digits) {
        return digits.isEmpty() ? 1 : Integer.parseInt(digits);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
