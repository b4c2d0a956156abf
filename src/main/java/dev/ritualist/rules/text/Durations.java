package dev.ritualist.rules.text;

import dev.ritualist.rules.GameTime;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lengths of time, such as "10 minutes", "one hour" or "1 day 2 hours". */
public final class Durations {
    public static final String EXPECTED = "Expected a length of time, such as \"10 minutes\", \"1 hour\" or \"1 day\".";

    private static final long COMBAT_ROUND = 6;
    private static final String TERM = "(?:(" + Numbers.NUMBER + "|\\d{1,6}\\.\\d{1,2})(?:-| ?)|(half )?an? )"
            + "(sec(?:ond)?|round|min(?:ute)?|h(?:ou)?r|h|day|week|month|year)s?\\b";
    private static final Pattern ONE = Cursor.words(TERM);

    public static final String LENGTH = TERM + "(?:,? (?:and )?" + TERM + "){0,4}";
    public static final Pattern WHOLE = Cursor.words(LENGTH);

    private Durations() {}

    /** The seconds in words that match {@link #LENGTH}. */
    public static long seconds(String length) {
        return ONE.matcher(length)
                .results()
                .mapToLong(term -> Math.round(count(term.group(1), term.group(2) != null) * unit(term.group(3))))
                .sum();
    }

    private static double count(@Nullable String number, boolean half) {
        if (number == null) {
            return half ? 0.5 : 1;
        }
        return number.contains(".") ? Double.parseDouble(number) : Numbers.read(number);
    }

    private static long unit(String name) {
        return switch (Spelling.key(name)) {
            case "sec", "second" -> 1;
            case "round" -> COMBAT_ROUND;
            case "min", "minute" -> GameTime.MINUTE;
            case "day" -> GameTime.DAY;
            case "week" -> GameTime.WEEK;
            case "month" -> 30 * GameTime.DAY;
            case "year" -> GameTime.YEAR;
            default -> GameTime.HOUR;
        };
    }
}
