package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A shaped wall's path, as runs such as "3 north, 2 east". Each begins where the last ended, so it is unbroken. */
public final class WallPath {
    private static final int FEET_PER_SQUARE = 5;
    private static final Pattern FILLER = Pattern.compile("\\b(?:then|and|to|the)\\b|[,;.]");
    private static final String LENGTH = "(?<count>\\d{1,4}) ?(?<unit>squares?|feet|foot|ft)?";
    private static final String WAY = "(?<way>(?:north|south)(?:[ -]?(?:east|west))?|east|west|[ns][ew]?|[ew])";
    private static final List<Pattern> RUNS = List.of(
            Pattern.compile(" ?" + LENGTH + " ?" + WAY + "(?![a-z])"),
            Pattern.compile(" ?" + WAY + " ?" + LENGTH + "(?![a-z\\d])"));

    private record Square(int east, int north) {}

    private WallPath() {}

    /** How many squares it fills. Throws {@link Refused} if it cannot be read, or enters a square twice. */
    public static int squares(String path) {
        String text = FILLER.matcher(path.toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .replaceAll("[\\s\\h]+", " ")
                .strip();
        Set<Square> filled = new HashSet<>();
        Square at = new Square(0, 0);
        while (!text.isEmpty()) {
            Matcher run = firstRun(text);
            String way = run.group("way").replaceAll("orth|outh|ast|est", "");
            int count = Integer.parseInt(run.group("count"));
            boolean feet = run.group("unit") != null && run.group("unit").startsWith("f");
            for (int step = 0; step < (feet ? (count + FEET_PER_SQUARE - 1) / FEET_PER_SQUARE : count); step++) {
                at = new Square(at.east + towards(way, "e", "w"), at.north + towards(way, "n", "s"));
                Require.that(
                        filled.add(at),
                        "bad-target",
                        "A wall uses no square twice, and "
                                + Words.quote(run.group().strip()) + " runs into it.");
            }
            text = text.substring(run.end());
        }
        return filled.size();
    }

    private static Matcher firstRun(String text) {
        return Require.found(
                RUNS.stream()
                        .map(run -> run.matcher(text))
                        .filter(Matcher::lookingAt)
                        .findFirst(),
                "invalid",
                "Give a wall's path in squares, such as \"3 north, 2 east\", not " + Words.quote(text.strip()) + ".");
    }

    private static int towards(String way, String forward, String back) {
        return way.contains(forward) ? 1 : way.contains(back) ? -1 : 0;
    }
}
