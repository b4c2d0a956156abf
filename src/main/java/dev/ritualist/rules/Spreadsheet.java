package dev.ritualist.rules;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows pasted from a spreadsheet or a CSV file: tabs, commas or semicolons, with or without quotes. */
public final class Spreadsheet {
    private static final int LONGEST = 100_000;
    /** A byte-order mark, a space of no width, or the fence that a chat puts round a table. */
    private static final Pattern UNSEEN = Pattern.compile("[\\uFEFF\\u200B]|(?m)^```\\w*$");

    private static final Pattern SPACES = Pattern.compile("[\\h\\v\\p{Cntrl}]+");
    private static final Pattern LINE_END = Pattern.compile("\\R");

    /** {@code line} counts from 1, as in the paste. No row is empty, or ends in an empty cell. */
    public record Row(int line, List<String> cells) {
        private Stream<Integer> columns() {
            return IntStream.range(0, cells.size()).boxed();
        }

        public String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }

    private Spreadsheet() {}

    /** Throws {@link Refused} if the paste is far too long. */
    public static List<String> lines(String text) {
        Refusal.enforce(Refusal.longText(text, LONGEST, "A paste"));
        return List.of(LINE_END.split(UNSEEN.matcher(text).replaceAll(""), -1));
    }

    /** A cell that reads back the same, whatever is in it. */
    public static String quoted(String cell) {
        return '"' + cell.replace("\"", "\"\"") + '"';
    }

    /** On one line, with single spaces. */
    public static String tidy(String text) {
        return Normalizer.normalize(SPACES.matcher(text).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    public static List<Row> rows(String text) {
        List<String> lines = lines(text);
        String all = String.join("\n", lines) + "\n";
        String separator = separator(lines);
        Matcher cell = Pattern.compile(
                        "\\G(?: *+\"((?:[^\"]++|\"\")*+)\" *+|([^%1$s\n]*+))([%1$s\n])".formatted(separator))
                .matcher(all);
        List<Row> rows = new ArrayList<>();
        List<String> cells = new ArrayList<>();
        int line = 1;
        int start = 1;
        while (cell.find()) {
            cells.add(tidy(cell.group(1) == null ? cell.group(2) : cell.group(1).replace("\"\"", "\"")));
            line += (int) cell.group().chars().filter(c -> c == '\n').count();
            if (cell.group(3).equals("\n")) {
                while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                    cells.remove(cells.size() - 1);
                }
                if (!cells.isEmpty()) {
                    rows.add(new Row(start, List.copyOf(cells)));
                }
                cells.clear();
                start = line;
            }
        }
        return withoutEmptyColumns(rows);
    }

    private static List<Row> withoutEmptyColumns(List<Row> rows) {
        Set<Integer> used = rows.stream()
                .flatMap(row -> row.columns().filter(column -> !row.cell(column).isEmpty()))
                .collect(Collectors.toSet());
        return rows.stream()
                .map(row -> new Row(
                        row.line,
                        row.columns().filter(used::contains).map(row::cell).toList()))
                .toList();
    }

    /** The one that most lines have. A tie goes to the one that is least likely to be part of a cell. */
    private static String separator(List<String> lines) {
        return Stream.of("\t", ";", ",")
                .max(Comparator.comparingLong(each ->
                        lines.stream().filter(line -> line.contains(each)).count()))
                .orElseThrow();
    }
}
