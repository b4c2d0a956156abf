package dev.ritualist.rules;

import java.util.List;
import java.util.StringJoiner;

/** Lengths of time in the story, in seconds. */
public final class GameTime {
    public static final long MINUTE = 60;
    public static final long HOUR = 60 * MINUTE;
    public static final long DAY = 24 * HOUR;
    public static final long WEEK = 7 * DAY;
    public static final long YEAR = 365 * DAY;

    private record Unit(String name, long seconds) {}

    private static final List<Unit> UNITS = List.of(
            new Unit("year", YEAR),
            new Unit("day", DAY),
            new Unit("hour", HOUR),
            new Unit("minute", MINUTE),
            new Unit("second", 1));

    /** The view's {@code clock} part. */
    public record Clock(long seconds) {}

    private GameTime() {}

    /** Such as "1 day 2 hours". */
    public static String words(long seconds) {
        StringJoiner words = new StringJoiner(" ").setEmptyValue("no time");
        long left = seconds;
        for (Unit unit : UNITS) {
            if (left >= unit.seconds) {
                words.add(Words.count(left / unit.seconds, unit.name));
                left %= unit.seconds;
            }
        }
        return words.toString();
    }
}
