package dev.ritualist.systems.starwords.words;

import dev.ritualist.rules.Content;
import java.util.Iterator;
import java.util.List;

/** One source's name and words. A spell is a word from one table's column A, and then one from another's column B. */
public record WordTable(Source source, String name, List<String> a, List<String> b) {
    /** In the order of {@link Source}. */
    public static final List<WordTable> SHIPPED = load();

    private static List<WordTable> load() {
        Iterator<String> lines = Content.lines("mit/star-words.txt").iterator();
        return Source.ALL.stream()
                .map(source -> new WordTable(source, lines.next(), words(lines.next()), words(lines.next())))
                .toList();
    }

    private static List<String> words(String line) {
        return List.of(line.split(" ", -1));
    }
}
