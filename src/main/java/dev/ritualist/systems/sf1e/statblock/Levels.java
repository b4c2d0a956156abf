package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Numbers;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.systems.sf1e.script.RitualLimits;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Levels as titles and labels give them: "4", "4-6", "5th–6th" or "2, 4 and 6". */
final class Levels {
    private static final String MORE = " ?(?:[-–—,&/]|to|through|(?:, ?)?(?:and|or)) ?";
    private static final String ORDINAL = "\\d{1,2}(?:st|nd|rd|th)\\b";
    private static final String ANY = "\\d{1,2}(?:st|nd|rd|th)?\\b";

    static final String LIST = ANY + "(?:" + MORE + ANY + "){0,5}";
    static final String ORDINALS = "(?:" + ANY + MORE + "){0,5}" + ORDINAL;

    static final String WORD = "\\b(?:one|two|three|four|five|six)\\b";

    private static final Pattern IN_WORDS = Cursor.words(WORD);
    private static final Pattern RANGE = Cursor.words("(\\d+)(?:st|nd|rd|th)?(?: ?(?:[-–—]|to|through) ?(\\d+))?");

    private Levels() {}

    /** The levels in these words, lowest first. */
    static List<Integer> read(String words) {
        Set<Integer> levels = new TreeSet<>();
        for (Matcher range = RANGE.matcher(
                        IN_WORDS.matcher(words).replaceAll(word -> Integer.toString(Numbers.read(word.group()))));
                range.find(); ) {
            int lowest = Integer.parseInt(range.group(1));
            int highest = range.group(2) == null ? lowest : Integer.parseInt(range.group(2));
            if (lowest < 1 || highest < lowest || highest > RitualLimits.HIGHEST_LEVEL) {
                throw Unreadable.words(words, "Expected a level from 1 to 6, or a range such as \"4-6\".");
            }
            IntStream.rangeClosed(lowest, highest).forEach(levels::add);
        }
        return List.copyOf(levels);
    }

    static String write(List<Integer> levels, IntFunction<String> form) {
        int lowest = levels.get(0);
        int highest = levels.get(levels.size() - 1);
        return levels.size() > 1 && highest - lowest + 1 == levels.size()
                ? form.apply(lowest) + "-" + form.apply(highest)
                : levels.stream().map(form::apply).collect(Collectors.joining(", "));
    }

    static String ordinal(int level) {
        return level + (level <= 3 ? List.of("st", "nd", "rd").get(level - 1) : "th");
    }
}
