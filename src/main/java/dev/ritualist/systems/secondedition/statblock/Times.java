package dev.ritualist.systems.secondedition.statblock;

import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Durations;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Actions and lengths of time, as glyphs or in words. */
public final class Times {
    /** One sign of an action. PDFs spell their glyphs in brackets, and people type whichever diamond they have. */
    private static final String SIGN = "\\[?(?:(?:one|single|two|three|free|[123])[- ]?actions?|reaction)\\b]?"
            + "|\\[(?:[123]|a{1,3}|>{1,3}|[rf])]|[◆❖♦◈]{1,3}|[⬻⬺⬽⤾⬲↺↩⟳◇⭓]";

    /** One sign, or a choice such as "1 to 3 actions". */
    static final String SIGNS =
            "(?:(?:" + SIGN + "|(?:[123]|one|two)(?= (?:to|or) )) ?(?:to|or|[-–]) ?){0,2}(?:" + SIGN + ")";

    private static final Pattern ACTIONS =
            Pattern.compile("(?i)(?:" + SIGNS + "|[123](?: ?(?:to|or|[-–]) ?[123])?$|free$)");
    private static final Pattern COUNT = Pattern.compile("(?i)[123]|one|single|two|three|[◆❖♦◈]+|[⬻⬺⬽]|(?<=\\[)[a>]+");
    private static final Pattern REACTION = Pattern.compile("(?i)reaction|\\[r]|[⤾⬲↺↩⟳]");

    private Times() {}

    /** The numbers of actions that a spell can be cast with. It is empty if the words begin with none. */
    public static List<Integer> actions(String cast) {
        Matcher signs = ACTIONS.matcher(cast);
        if (!signs.lookingAt() || isReaction(cast)) {
            return List.of();
        }
        List<Integer> named = COUNT.matcher(signs.group())
                .results()
                .map(sign -> count(sign.group().toLowerCase(Locale.ROOT)))
                .toList();
        if (named.size() == 2 && named.get(0) < named.get(1) && !signs.group().contains(" or ")) {
            return IntStream.rangeClosed(named.get(0), named.get(1)).boxed().toList();
        }
        return named.isEmpty() ? List.of(0) : named.stream().distinct().toList();
    }

    public static String actionWords(int actions) {
        return actions == 0 ? "free action" : Words.count(actions, "action");
    }

    static boolean isReaction(String cast) {
        Matcher signs = ACTIONS.matcher(cast);
        return signs.lookingAt() && REACTION.matcher(signs.group()).find();
    }

    /** The seconds in the length of time that the words begin with. */
    static @Nullable Long seconds(String words) {
        Matcher length = Durations.WHOLE.matcher(words);
        long seconds = length.lookingAt() ? Durations.seconds(length.group()) : 0;
        return seconds > 0 && seconds <= Expiry.LONGEST ? seconds : null;
    }

    /** Whether the words are a length of time and no more, old casting components aside. */
    static boolean isExact(String words) {
        return Durations.WHOLE
                .matcher(words.replaceFirst("(?i) \\((?:material|somatic|verbal|focus|[, ])++\\)$", ""))
                .matches();
    }

    private static int count(String sign) {
        return switch (sign) {
            case "1", "one", "single", "⬻" -> 1;
            case "2", "two", "⬺" -> 2;
            case "3", "three", "⬽" -> 3;
            default -> sign.length();
        };
    }
}
