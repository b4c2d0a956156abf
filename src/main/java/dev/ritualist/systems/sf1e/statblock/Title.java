package dev.ritualist.systems.sf1e.statblock;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The first words of a stat block.
 *
 * @param levels empty if it gives none
 */
record Title(String name, List<Integer> levels) {
    private static final String LEVEL = "(?:(?:ritual )?(?:levels?|lvl\\.?) ?:? ?" + Levels.LIST + "|" + Levels.ORDINALS
            + "[-\\s]*+level|ritual " + Levels.LIST + ")(?: ritual\\b)?";
    private static final Pattern MARK =
            Cursor.words("[(\\[] ?(?:" + LEVEL + "|" + Levels.LIST + ") ?[)\\]]|\\b" + LEVEL);
    private static final Pattern QUOTED = Cursor.words("#* ?[\"“](.{1,200}?)[\"”](?= - level)");
    private static final Pattern SOURCE = Cursor.words("(?<=\\s)source\\b");
    private static final Pattern ABOVE = Pattern.compile("(?s).*(?:\\n\\n|(?:^|\\n)#++)");
    private static final Pattern TRAILING = Pattern.compile("(?<![-–—:,;|(\\s])[-–—:,;|(\\s]++$");
    private static final Pattern AFTER = Cursor.words("[-–—.,;:|]++");

    static Title read(Cursor cursor) {
        Matcher quoted = cursor.take(QUOTED);
        int end = Label.next(cursor, cursor.at());
        Matcher mark = cursor.ahead(MARK);
        boolean marked = mark.find()
                && (mark.start() < end || (mark.start() == end && !Label.SCRIPT_LEVEL.isSure(at(cursor, end))));
        Matcher source = cursor.ahead(SOURCE);
        if (source.find()
                && source.start() < end
                && (!marked
                        || (source.start() < mark.start()
                                && at(cursor, source.start()).startsLine()))) {
            end = source.start();
            marked = false;
        }
        String words =
                TRAILING.matcher(cursor.takeTo(marked ? mark.start() : end)).replaceFirst("");
        if (marked) {
            cursor.moveTo(mark.end());
            cursor.skip(AFTER);
        }
        Matcher above = ABOVE.matcher(words);
        String name = quoted != null
                ? quoted.group(1)
                : Names.readable(Paste.oneLine(above.lookingAt() ? words.substring(above.end()) : words));
        if (name.isEmpty()) {
            throw cursor.unreadable(0, "Expected the ritual's name first, as in \"Test Ward - Level 2\".");
        }
        return new Title(name, marked ? Levels.read(mark.group()) : List.of());
    }

    private static Cursor at(Cursor cursor, int place) {
        Cursor there = new Cursor(cursor.text());
        there.moveTo(place);
        return there;
    }
}
