package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Paste;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The first words of a stat block.
 *
 * @param levels empty if it gives none
 */
record Title(String name, List<Integer> levels) {
    private static final String LEVEL = "(?:(?:levels?|lvl\\.?) ?:? ?(?:" + Levels.LIST + "|" + Levels.WORD + ")|"
            + Levels.ORDINALS + "[-\\s]*+level)(?: ritual\\b)?";
    private static final Pattern MARK = Cursor.words("(?<=.)(?:[(\\[] ?(?:ritual,? )?(?:" + LEVEL + "|" + Levels.LIST
            + ") ?[)\\]]" + "|\\b" + LEVEL + "|[-–—] ritual (?:level )?" + Levels.LIST + ")");
    private static final Pattern QUOTED = Cursor.words("[\"“](.{1,200}?)[\"”](?= - level)");
    private static final Pattern SOURCE = Cursor.words("(?<=\\s)source\\b(?! of\\b)");
    private static final Pattern ABOVE = Pattern.compile("(?s).*(?:\\n\\n|(?:^|\\n)(#++))");
    private static final Pattern TRAILING = Pattern.compile("(?<![-–—:,;|(\\s])[-–—:,;|(\\s]++$");
    private static final Pattern AFTER = Cursor.words("[-–—.,;:|]++");

    static Title read(Cursor cursor) {
        Matcher quoted = cursor.take(QUOTED);
        int end = Label.next(cursor, cursor.at());
        Matcher mark = cursor.ahead(MARK);
        boolean marked = mark.find()
                && (mark.start() < end || (mark.start() == end && !Label.SCRIPT_LEVEL.isSure(cursor.from(end))));
        Matcher source = cursor.ahead(SOURCE);
        boolean sourceFirst = source.find() && source.start() < (marked ? mark.start() : end);
        if (sourceFirst && (!marked || cursor.from(source.start()).startsLine())) {
            end = source.start();
            marked = false;
        }
        String words = cursor.takeTo(marked ? mark.start() : end);
        String name = quoted == null ? name(TRAILING.matcher(words).replaceFirst("")) : quoted.group(1);
        if (name.isEmpty()) {
            throw cursor.unreadable(0, "Expected the ritual's name first, as in \"Test Ward - Level 2\".");
        }
        if (!marked) {
            return new Title(name, List.of());
        }
        cursor.moveTo(mark.end());
        cursor.skip(AFTER);
        return new Title(name, Levels.read(mark.group()));
    }

    /** What stands above a blank line or a heading is the page's, not the ritual's. Headings are careless of case. */
    private static String name(String words) {
        Matcher above = ABOVE.matcher(words);
        boolean below = above.lookingAt();
        String name = Names.readable(Paste.oneLine(below ? words.substring(above.end()) : words));
        return below && above.group(1) != null ? Names.capitalized(name) : name;
    }
}
