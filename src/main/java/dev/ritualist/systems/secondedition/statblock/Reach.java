package dev.ritualist.systems.secondedition.statblock;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Numbers;
import dev.ritualist.systems.secondedition.spell.Lasting;
import dev.ritualist.systems.secondedition.spell.Targets;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads whom a spell is aimed at, and how long it lasts. */
public final class Reach {
    private static final Pattern HOW_MANY = Pattern.compile("(?i)(you and )?(?:up to |" + Numbers.NUMBER
            + " (?:or|to) )?(" + Numbers.NUMBER + ")(?! ?-?(?:f[eo]+t|bulk|cubic|square))");
    private static final Pattern MORE = Pattern.compile(
            "(?i)or more|\\bper\\b|\\b(?:and|plus|or) (?:up to|all|any|\\d+ .*s\\b)|\\band (?:1|one)\\b");
    private static final Pattern ONLY = Pattern.compile("(?i)\\b(living|undead)\\b");
    private static final Pattern ALTERNATIVES = Pattern.compile("(?i)(?<!\\d) (?:or|and) ");
    private static final Pattern DISMISS = Pattern.compile("(?i)you can dismiss|until dismissed");

    private Reach() {}

    public static @Nullable Targets targets(@Nullable String words) {
        if (words == null) {
            return null;
        }
        Matcher count = HOW_MANY.matcher(words);
        Integer most =
                count.lookingAt() && !MORE.matcher(words.substring(count.end())).find()
                        ? Math.min(1_000, Numbers.read(count.group(2)) + (count.group(1) == null ? 0 : 1))
                        : null;
        String others = words.replaceFirst("(?i)^you and ", "").toLowerCase(Locale.ROOT);
        boolean oneKind = !ALTERNATIVES.matcher(others).find();
        Matcher only = ONLY.matcher(others);
        return new Targets(
                words,
                most,
                oneKind && others.matches(".*\\bwilling\\b.*"),
                oneKind && only.find() ? only.group() : null);
    }

    /** Null is instant. */
    static @Nullable Lasting duration(@Nullable String words, String description, Doubts doubts) {
        if (words == null || words.matches("(?i)instant(?:aneous)?")) {
            return null;
        }
        String lower = words.toLowerCase(Locale.ROOT);
        String length = lower.replaceFirst("^(?:sustained,? ?)?(?:for )?(?:up to )?", "");
        boolean sustained = lower.contains("sustained");
        boolean untilPreparation = lower.contains("daily prep");
        Long seconds = lower.matches("until the (?:start|beginning|end) of .*turn")
                ? Long.valueOf(Lasting.ROUND)
                : Times.seconds(length);
        if (seconds == null
                && !sustained
                && !untilPreparation
                && !lower.matches("(?:unlimited|permanent|until dismissed).*")) {
            doubts.skipped(
                    "duration", "The duration " + Words.quote(words) + " is no set time, so the GM keeps track of it.");
            return null;
        }
        if (seconds != null && !Times.isExact(length) && !lower.equals("until the start of your next turn")) {
            doubts.estimated("duration", Words.quote(words) + " is taken as " + GameTime.words(seconds) + ".");
        }
        boolean dismissed = DISMISS.matcher(words + description).find();
        return new Lasting(seconds, sustained, untilPreparation, dismissed ? Lasting.Dismisser.CASTER : null, null);
    }
}
