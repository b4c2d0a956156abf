package dev.ritualist.systems.shadowdark.spell;

import dev.ritualist.rules.GameTime;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A duration that the game's clock can count, such as "5 rounds" or "1d8 days". */
public record Span(Figure figure, long unitSeconds) {
    /** The game gives a round no length. This one lets a minute's pause outlast any spell of ten rounds. */
    public static final long ROUND = 6;

    private static final Map<String, Long> UNITS = Map.of(
            "round",
            ROUND,
            "minute",
            GameTime.MINUTE,
            "hour",
            GameTime.HOUR,
            "day",
            GameTime.DAY,
            "week",
            GameTime.WEEK);
    private static final Pattern COUNTED = Pattern.compile("(\\d[\\dd+]*) +(\\p{Alpha}+?)s?");

    public static Optional<Span> of(String duration) {
        return Optional.of(COUNTED.matcher(duration.toLowerCase(Locale.ROOT)))
                .filter(Matcher::matches)
                .flatMap(found -> Optional.ofNullable(UNITS.get(found.group(2)))
                        .map(seconds -> new Span(new Figure(found.group(2) + "s", found.group(1), false), seconds)));
    }
}
