package dev.ritualist.rules.text;

import java.util.regex.Pattern;

/** Undoes the line breaks that a PDF or an email puts in, and keeps those that the writer meant. */
public final class Wraps {
    /** A text with a longer line than this was not wrapped. */
    private static final int WIDEST = 130;

    private static final Pattern BROKEN_WORD = Pattern.compile("(?<!\\p{L})(\\p{L}++)-\\n\\n?(?=(\\p{L}++))");
    private static final Pattern BROKEN_AT_DASH = Pattern.compile("(?<=\\d-|\\S[–—])\\n(?=[\\p{Ll}\\d])");
    private static final Pattern COMPOUND =
            Pattern.compile("(?i)(?:above|below|half|high|low|non|self|well|one|two|three)-\\p{L}{3,}"
                    + "|\\p{L}+-(?:aligned|based|bound|foot|level|like|only|sized)");
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?:|][\"”’)]?$");
    private static final Pattern LIST_ITEM = Pattern.compile("[-*•] |\\d+[.)] |#|.*\\|");

    private Wraps() {}

    /** The column at which the text was wrapped, or 0. */
    public static int width(String text) {
        int longest = text.lines().mapToInt(String::length).max().orElse(0);
        return longest > WIDEST ? 0 : longest;
    }

    public static String rejoinWords(String text) {
        String joined =
                BROKEN_WORD.matcher(text).replaceAll(word -> isCompound(word.group(1), word.group(2)) ? "$1-" : "$1");
        return BROKEN_AT_DASH.matcher(joined).replaceAll("");
    }

    /** One paragraph to a line. */
    public static String paragraphs(String text, int width) {
        StringBuilder prose = new StringBuilder();
        String last = "";
        boolean blank = false;
        for (String line : text.strip().lines().toList()) {
            if (!line.isEmpty()) {
                if (!last.isEmpty()) {
                    prose.append(runsOn(last, line, blank ? 0 : width) ? ' ' : '\n');
                }
                prose.append(line);
                last = line;
            }
            blank = line.isEmpty();
        }
        return prose.toString();
    }

    private static boolean isCompound(String before, String after) {
        boolean capitalInside =
                Character.isLowerCase(before.charAt(before.length() - 1)) && Character.isUpperCase(after.charAt(0));
        return capitalInside || COMPOUND.matcher(before + "-" + after).matches();
    }

    private static boolean runsOn(String line, String next, int width) {
        if (line.endsWith("|") || LIST_ITEM.matcher(next).lookingAt()) {
            return false;
        }
        int withNextWord = line.length() + 1 + (next + " ").indexOf(' ');
        if (SENTENCE_END.matcher(line).find()) {
            // Letters differ in width, so a full line may hold a few less than the longest.
            return width > 0 && withNextWord > width * 0.95;
        }
        return Character.isLowerCase(next.charAt(0)) || (width > 0 && withNextWord > width * 0.7);
    }
}
