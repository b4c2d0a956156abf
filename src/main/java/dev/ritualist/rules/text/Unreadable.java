package dev.ritualist.rules.text;

import dev.ritualist.rules.Refused;

/** The refusals of a text that cannot be read. */
public final class Unreadable {
    public static final String CODE = "unreadable";
    private static final int LONGEST_QUOTE = 90;

    private Unreadable() {}

    public static Refused words(String words, String expected) {
        return because(
                (words.isBlank() ? "Something is missing." : "Could not read " + quote(words) + ".") + " " + expected);
    }

    public static Refused because(String message) {
        return new Refused(CODE, message);
    }

    public static String quote(String words) {
        String line = Paste.oneLine(words);
        boolean fits = line.codePointCount(0, line.length()) <= LONGEST_QUOTE;
        return "\"" + (fits ? line : line.substring(0, line.offsetByCodePoints(0, LONGEST_QUOTE)) + "…") + "\"";
    }
}
