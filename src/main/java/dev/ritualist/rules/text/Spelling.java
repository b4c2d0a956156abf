package dev.ritualist.rules.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Matches words whatever their case and spacing, and tells a slip of the keys from another word. */
public final class Spelling {
    private static final Pattern NOT_SPOKEN = Pattern.compile("[^\\p{L}\\p{N}]+");

    private Spelling() {}

    /** "Life Science" and "lifeScience" as "lifescience". */
    public static String key(String words) {
        return NOT_SPOKEN.matcher(words).replaceAll("").toLowerCase(Locale.ROOT);
    }

    public static Optional<String> exact(String words, Collection<String> known) {
        String key = key(words);
        return known.stream().filter(candidate -> key(candidate).equals(key)).findFirst();
    }

    /** The known term that these words are, or are a slip for: one slip in a short word, two in a long one. */
    public static Optional<String> near(String words, Collection<String> known) {
        String key = key(words);
        return known.stream()
                .filter(candidate -> within(key, key(candidate), candidate.length() < 7 ? 1 : 2))
                .min(Comparator.comparing(candidate -> !within(key, key(candidate), 1)));
    }

    /** A question to put before a message, or nothing. */
    public static String hint(String words, Collection<String> known) {
        return near(words, known)
                .filter(meant -> !key(meant).equals(key(words)))
                .map(Spelling::didYouMean)
                .orElse("");
    }

    public static String didYouMean(String meant) {
        return "Did you mean \"" + meant + "\"? ";
    }

    /** A slip is a letter added, dropped, changed, or swapped with the next. */
    private static boolean within(String a, String b, int slips) {
        if (Math.abs(a.length() - b.length()) > slips) {
            return false;
        }
        int same = 0;
        while (same < a.length() && same < b.length() && a.charAt(same) == b.charAt(same)) {
            same++;
        }
        String x = a.substring(same);
        String y = b.substring(same);
        if (Math.max(x.length(), y.length()) <= slips) {
            return true;
        }
        if (slips == 0 || x.isEmpty() || y.isEmpty()) {
            return false;
        }
        boolean swapped = x.length() > 1 && y.length() > 1 && x.charAt(0) == y.charAt(1) && x.charAt(1) == y.charAt(0);
        return within(x.substring(1), y, slips - 1)
                || within(x, y.substring(1), slips - 1)
                || within(x.substring(1), y.substring(1), slips - 1)
                || (swapped && within(x.substring(2), y.substring(2), slips - 1));
    }
}
