package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Numbers;
import dev.ritualist.systems.sf1e.script.Assistants;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The assistants entry, such as "none", "3" or "up to 1 per level of the ritual". */
final class AssistantsEntry {
    static final String EXPECTED =
            "Expected the assistants: \"none\", \"any\", \"3\", \"up to 2\", \"2 to 4\" or \"up to 1 per level of the ritual\".";

    private static final String NUMBER = "(" + Numbers.NUMBER + ")";
    private static final Pattern NONE =
            Cursor.words("(?:none|no|zero|0)\\b(?! ?(?:[-–—+]|to\\b|or\\b|more\\b|limit\\b))");
    private static final Pattern ANY = Cursor.words("(?:any(?: number)?|unlimited|no limit)\\b");
    private static final Pattern EXACTLY = Cursor.words("exactly " + NUMBER);
    private static final Pattern LEAST =
            Cursor.words("(?:at least |min(?:imum)?(?: of)? )?" + NUMBER + "(?: ?\\+| or more\\b)?");
    private static final Pattern MOST = Cursor.words(
            "(?:,? ?(?:and |but )?(?:up ?to|at most|no more than|max(?:imum)?(?: of)?) ?|(?:to|[-–—]) ?)" + NUMBER);
    private static final Pattern NOUN = Cursor.words("assistants?\\b(?! ?:)(?=[.,;\\n]|$| per\\b| round\\b)");
    private static final Pattern PER_LEVEL =
            Cursor.words("(?:per |/ ?)(?:ritual )?level(?: of (?:the |this )?ritual)?\\b");

    private AssistantsEntry() {}

    static @Nullable Assistants take(Cursor cursor) {
        if (cursor.skip(NONE)) {
            return Assistants.NONE;
        }
        if (cursor.skip(ANY)) {
            return Assistants.ANY;
        }
        Matcher exactly = cursor.take(EXACTLY);
        Matcher least = exactly == null ? cursor.take(LEAST) : exactly;
        Matcher most = exactly == null ? cursor.take(MOST) : exactly;
        if (least == null && most == null) {
            return null;
        }
        cursor.skip(NOUN);
        return new Assistants(
                least == null ? 0 : Numbers.read(least.group(1)),
                most == null ? null : Numbers.read(most.group(1)),
                most != null && cursor.skip(PER_LEVEL));
    }

    static String write(Assistants entry) {
        if (entry.most() == null) {
            return entry.least() == 0 ? "any" : Integer.toString(entry.least());
        }
        String range = (entry.least() == 0 ? "up" : Integer.toString(entry.least())) + " to " + entry.most();
        return entry.equals(Assistants.NONE) ? "none" : range + (entry.perLevel() ? " per level of the ritual" : "");
    }
}
