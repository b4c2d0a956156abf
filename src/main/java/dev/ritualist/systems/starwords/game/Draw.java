package dev.ritualist.systems.starwords.game;

import dev.ritualist.rules.Copy;
import dev.ritualist.systems.starwords.words.Source;
import java.util.List;

/**
 * A spell on the roller, which is also a part of the view.
 *
 * @param number counts the table's draws, so that the page can tell one from the next
 * @param words none, one or both
 */
public record Draw(int number, String actor, List<Word> words) {
    public record Word(Source source, String word) {}

    public boolean isOpen() {
        return words.size() < 2;
    }

    public boolean hasUsed(Source source) {
        return words.stream().anyMatch(word -> word.source == source);
    }

    public Draw with(Word word) {
        return new Draw(number, actor, Copy.with(words, word));
    }
}
