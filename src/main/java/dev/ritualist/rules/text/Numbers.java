package dev.ritualist.rules.text;

import java.util.List;

/** Whole numbers, in figures or in words. */
public final class Numbers {
    private static final List<String> SMALL = List.of(
            "zero",
            "one",
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "eleven",
            "twelve",
            "thirteen",
            "fourteen",
            "fifteen",
            "sixteen",
            "seventeen",
            "eighteen",
            "nineteen");
    private static final List<String> TENS =
            List.of("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");

    /** At most nine figures, so it fits an int. */
    public static final String NUMBER =
            "(?:(?<!\\d|\\d[.,])(?:\\d{1,3}(?:(?:, ?| )\\d{3}){1,2}|\\d{1,9})(?!\\d|[.,]\\d)"
                    + "|\\b(?:(?:" + String.join("|", TENS) + ")(?:[-\\s]?(?:" + String.join("|", SMALL.subList(1, 10))
                    + "))?|"
                    + String.join("|", SMALL) + ")\\b)";

    private Numbers() {}

    /** The value of words that match {@link #NUMBER}. */
    public static int read(String number) {
        String key = Spelling.key(number);
        for (int i = 0; i < TENS.size(); i++) {
            if (key.startsWith(TENS.get(i))) {
                return 20
                        + 10 * i
                        + Math.max(0, SMALL.indexOf(key.substring(TENS.get(i).length())));
            }
        }
        return SMALL.contains(key) ? SMALL.indexOf(key) : Integer.parseInt(key);
    }
}
