package dev.ritualist.systems.shadowdark.gm;

import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Spreadsheet;
import dev.ritualist.systems.shadowdark.game.MishapTable;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A mishap table as text: an entry to a line, with or without its number. */
final class MishapPaste {
    private static final Pattern NUMBERED = Pattern.compile("\"?(\\d{1,2})\"?[ .:),;]+(.+)");
    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"]|\"\")*+)\"");

    private MishapPaste() {}

    static String write(List<String> entries) {
        return IntStream.range(0, entries.size())
                .mapToObj(i -> (i + MishapTable.FIRST) + ". " + Spreadsheet.quoted(entries.get(i)))
                .collect(Collectors.joining("\n"));
    }

    /** An entry for 1 is dropped, since a 1 always means two more rolls. Throws {@link Refused} with the cause. */
    static List<String> read(String text) {
        List<String> lines =
                Spreadsheet.lines(text).stream().map(Spreadsheet::tidy).toList();
        long numbered = lines.stream().filter(NUMBERED.asMatchPredicate()).count();
        List<String> entries = numbered > MishapTable.ENTRIES / 2
                ? byNumber(lines)
                : lines.stream().filter(line -> !line.isEmpty()).toList();
        int spare = entries.size() - MishapTable.ENTRIES;
        if (spare < 0 || spare > 1) {
            throw new Refused(
                    "invalid",
                    "A mishap table has 11 entries, for rolls of 2 to 12, but that has " + entries.size()
                            + ". Put each on a line of its own.");
        }
        return entries.stream().skip(spare).map(MishapPaste::unquoted).toList();
    }

    /** What comes before the first number is a heading, and a line with no number goes on from the last. */
    private static List<String> byNumber(List<String> lines) {
        TreeMap<Integer, String> entries = new TreeMap<>();
        for (int i = 0; i < lines.size(); i++) {
            Matcher found = NUMBERED.matcher(lines.get(i));
            if (found.matches()) {
                int roll = Integer.parseInt(found.group(1));
                int due = entries.isEmpty() ? Math.min(roll, MishapTable.FIRST) : entries.lastKey() + 1;
                if (roll != due || roll > MishapTable.DIE.sides()) {
                    throw new Refused(
                            "invalid",
                            "Line " + (i + 1) + " is numbered " + roll + ", but the entries must run from 2 to 12.");
                }
                entries.put(roll, found.group(2));
            } else if (!entries.isEmpty()) {
                entries.merge(entries.lastKey(), lines.get(i), (start, more) -> (start + " " + more).strip());
            }
        }
        return List.copyOf(entries.tailMap(MishapTable.FIRST).values());
    }

    private static String unquoted(String entry) {
        Matcher found = QUOTED.matcher(entry);
        return found.matches() ? found.group(1).replace("\"\"", "\"") : entry;
    }
}
