package dev.ritualist.systems.starwords.words;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Spreadsheet;
import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A word table as it comes from a spreadsheet. A title, a header, a column of row numbers and any column after B may
 * all be there. Where it cannot be sure of the shape, it throws {@link Refused} with the line at fault.
 */
final class WordPaste {
    private static final int LONGEST_WORD = 40;
    private static final Pattern NUMBER = Pattern.compile("'?(\\d{1,3})(?:[.,]0*|\\))?");
    private static final Pattern A = heading("a|first|1st|(?<=\\w\\W?)1|adjective|prefix");
    private static final Pattern B = heading("b|second|2nd|(?<=\\w\\W?)2|noun|suffix");

    private final Source source;
    private final int size;

    WordPaste(Source source) {
        this.source = source;
        size = source.die().sides();
    }

    static String write(WordTable table) {
        return IntStream.range(0, table.a().size())
                .mapToObj(i -> Spreadsheet.quoted(table.a().get(i)) + "\t"
                        + Spreadsheet.quoted(table.b().get(i)))
                .collect(Collectors.joining("\n", "A\tB\n", ""));
    }

    WordTable read(String name, String text) {
        List<Spreadsheet.Row> all = Spreadsheet.rows(text);
        Optional<Spreadsheet.Row> header = all.stream()
                .filter(row -> find(row, A) >= 0 && find(row, B) >= 0)
                .findFirst();
        List<Spreadsheet.Row> body = header.map(top -> all.stream()
                        .filter(row -> row.line() > top.line() && !row.cells().equals(top.cells()))
                        .toList())
                .orElse(all);
        int a = header.map(top -> find(top, A))
                .orElseGet(() -> columns(body)
                        .filter(column -> mostly(body, column, WordPaste::isWord))
                        .findFirst()
                        .orElse(0));
        int b = header.map(top -> find(top, B)).orElse(a + 1);
        OptionalInt numbers = columns(body)
                .filter(column -> (column < a || header.isPresent()) && mostly(body, column, NUMBER.asMatchPredicate()))
                .max();
        List<Spreadsheet.Row> rows = header.isPresent() ? body : withoutTitles(body, numbers);
        rows.forEach(row -> {
            requireWord(row, a, "A");
            requireWord(row, b, "B");
        });
        requireSize(rows);
        List<Spreadsheet.Row> ordered = numbers.isPresent() ? byNumber(rows, numbers.getAsInt()) : rows;
        return new WordTable(source, name, column(ordered, a), column(ordered, b));
    }

    private static List<Spreadsheet.Row> withoutTitles(List<Spreadsheet.Row> rows, OptionalInt numbers) {
        List<Spreadsheet.Row> rest = rows.stream()
                .dropWhile(row -> numbers.isPresent()
                        ? !NUMBER.matcher(row.cell(numbers.getAsInt())).matches()
                        : row.cells().stream().filter(cell -> !cell.isEmpty()).count() == 1)
                .toList();
        if (rest.isEmpty()) {
            return rows;
        }
        for (Spreadsheet.Row title : rows.subList(0, rows.size() - rest.size())) {
            if (title.cells().size() > 1 && (find(title, A) >= 0 || find(title, B) >= 0)) {
                throw refused(title, "names only one of the columns A and B.");
            }
        }
        return rest;
    }

    private static void requireWord(Spreadsheet.Row row, int column, String letter) {
        String word = row.cell(column);
        if (!isWord(word)) {
            throw refused(
                    row,
                    "has no word in column " + letter + ". Put a tab, a comma or a semicolon between the columns.");
        }
        Refusal.enforce(Refusal.longText(word, LONGEST_WORD, "Line " + row.line() + ": a word"));
    }

    private void requireSize(List<Spreadsheet.Row> rows) {
        String rule = "a " + source.kind() + " has " + size + " rows of words";
        if (rows.isEmpty()) {
            throw new Refused("invalid", "There are no words in that, and " + rule + ".");
        }
        if (rows.size() < size) {
            throw refused(
                    rows.get(rows.size() - 1),
                    "ends the table after " + Words.count(rows.size(), "row") + ", but " + rule + ".");
        }
        if (rows.size() > size) {
            throw refused(
                    rows.get(size),
                    "is one row too many: " + rule + ". If line " + rows.get(0).line()
                            + " is a header, call its columns A and B.");
        }
    }

    /** A sorted sheet goes back into the order of its numbers. */
    private List<Spreadsheet.Row> byNumber(List<Spreadsheet.Row> rows, int column) {
        Map<Integer, Spreadsheet.Row> ordered = new TreeMap<>();
        for (Spreadsheet.Row row : rows) {
            Matcher number = NUMBER.matcher(row.cell(column));
            if (!number.matches() || ordered.put(Integer.valueOf(number.group(1)), row) != null) {
                throw refused(row, "needs a row number of its own, from 1 to " + size + ".");
            }
        }
        return List.copyOf(ordered.values());
    }

    private static Refused refused(Spreadsheet.Row row, String fault) {
        return new Refused("invalid", "Line " + row.line() + " " + fault);
    }

    private static boolean isWord(String cell) {
        return !cell.isEmpty() && !NUMBER.matcher(cell).matches();
    }

    private static IntStream columns(List<Spreadsheet.Row> rows) {
        return IntStream.range(
                0,
                Math.min(
                        26,
                        rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0)));
    }

    private static boolean mostly(List<Spreadsheet.Row> rows, int column, Predicate<String> test) {
        return 2 * rows.stream().map(row -> row.cell(column)).filter(test).count() > rows.size();
    }

    private static List<String> column(List<Spreadsheet.Row> rows, int column) {
        return rows.stream().map(row -> row.cell(column)).toList();
    }

    private static int find(Spreadsheet.Row row, Pattern heading) {
        return IntStream.range(0, row.cells().size())
                .filter(column -> heading.matcher(row.cell(column)).matches())
                .findFirst()
                .orElse(-1);
    }

    /** Such as "A", "Column A", "word_a", "First word" or "Word 1". */
    private static Pattern heading(String names) {
        String noun = "(?:col(?:umn)?|word|table)s?";
        return Pattern.compile("(?i)(?:" + noun + "[\\W_]?)?(?:" + names + ")s?(?:[\\W_]?" + noun + ")?:?");
    }
}
