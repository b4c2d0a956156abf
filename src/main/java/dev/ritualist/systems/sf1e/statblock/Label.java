package dev.ritualist.systems.sf1e.statblock;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Durations;
import dev.ritualist.rules.text.Numbers;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The labels of a stat block. They are also plain words, and some layouts give them no colon, so a label in the midst
 * of other text counts only when what follows it fits.
 */
@SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
enum Label {
    SOURCE("source\\b(?! of\\b)", ":"),
    SCRIPT(
            "(?:(?:primary|secondary) )?script\\b",
            ":|[-–—]? ?(?:varies\\b|" + Actions.OPENING + "|" + Levels.ORDINALS + " ?:)"),
    SCRIPT_LEVEL(
            "(?:" + Levels.ORDINALS + "(?:[-\\s]levels?)?|levels? " + Levels.LIST + "(?= ?:))",
            ":? ?(?:(?:(?:primary|secondary) )?script\\b|" + Actions.OPENING + ")|: ?(?:\\p{L}++ ?){1,4}+\\("),
    ASSISTANTS("assistants?\\b", ":|(?:none|any|up to|at least)\\b|" + Numbers.NUMBER),
    ROUND_LENGTH("round(?:[-\\s]*+length\\b|(?= ?:))", ":|" + Durations.LENGTH),
    LEVEL("levels?(?= ?:)", ": ?\\d"),
    OPTIONAL_STEP("optional (?:first|last) steps?\\b|optional steps?(?= ?:)", ":"),
    DAMAGE_TYPES("damage types?(?= ?:)", ":"),
    SUMMONS("summons(?= ?:)", ": ?(?:yes|no)\\b"),
    LASTS("(?:lasts|duration)(?= ?:)", ":"),
    DESCRIPTION("(?:description|effect)(?= ?:)|description(?=\\n)", ":|(?<=\\n)");

    private static final String BULLET = "(?:[-*•|#]{1,4} )?";
    private static final Pattern COLON = Cursor.words(" ?(?::{1,2}|[-–—=|](?=\\s))");
    private static final Pattern ANY_SURE = Cursor.words("(?<![\\p{L}\\d])(?:"
            + Stream.of(values()).map(label -> label.sure).collect(Collectors.joining("|")) + ")");

    private final Pattern word;
    private final Pattern withValue;
    private final String sure;

    Label(String word, String then) {
        this.sure = BULLET + "(?:" + word + ") ?(?:" + then + ")";
        this.word = Cursor.words(BULLET + "(?:" + word + ")");
        this.withValue = Cursor.words(sure);
    }

    /** The label that the next words spell, whatever follows them. */
    static Optional<Label> at(Cursor cursor) {
        return Stream.of(values()).filter(label -> cursor.sees(label.word)).findFirst();
    }

    /** Where the next sure label starts, or the end of the text. */
    static int next(Cursor cursor, int from) {
        Matcher matcher = cursor.ahead(ANY_SURE);
        return from < cursor.text().length() && matcher.find(from)
                ? matcher.start()
                : cursor.text().length();
    }

    boolean isSure(Cursor cursor) {
        if (this != SCRIPT_LEVEL || !cursor.sees(withValue)) {
            return cursor.sees(withValue);
        }
        // "4th: Gathr Power (Will)" is a script with a slip in it, but "4th: Large (CR 5)" is description.
        Cursor after = cursor.from(cursor.at());
        take(after);
        return after.sees(SCRIPT.word) || StepReader.sees(after);
    }

    /** Moves past the label and its colon, and gives its words in lower case. */
    String take(Cursor cursor) {
        String words = requireNonNull(cursor.take(word)).group();
        cursor.skip(COLON);
        return words.toLowerCase(Locale.ROOT);
    }
}
