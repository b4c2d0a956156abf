package dev.ritualist.dice;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Dice as people write them, such as 2d20kh1+4. */
public record Notation(List<Term> terms, int bonus) {
    public static final int MOST_DICE = 100;
    public static final int MOST_SIDES = 1000;
    private static final int LONGEST = 200;
    private static final Pattern TERM =
            Pattern.compile("([+-]?)(?:(\\d{0,6})d(\\d{1,6}|%)(?:(kh|kl|k|dh|dl)(\\d{0,6}))?|(\\d{1,6}))(?=[+-]|$)");

    /** Dice of which only the highest or lowest {@code kept} count. */
    public record Term(boolean subtracted, Dice dice, int kept, boolean highest) {
        public int total(List<Integer> faces) {
            Comparator<Integer> best = highest ? Comparator.reverseOrder() : Comparator.naturalOrder();
            int sum = Roll.sum(faces.stream().sorted(best).limit(kept).toList());
            return subtracted ? -sum : sum;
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
        int count = terms.stream().mapToInt(term -> term.dice().count()).sum();
        require(count > 0, "There are no dice in that. Write them like 2d20kh1+4.");
        require(count <= MOST_DICE, "Roll at most " + MOST_DICE + " dice at once.");
        return new Notation(List.copyOf(terms), bonus);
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
