package dev.ritualist.systems.shadowdark.game;

import java.util.List;

/**
 * The round, in which everyone has one turn. It is also a part of the view.
 *
 * @param number 0 while the GM is not counting rounds, and anyone may cast when they like
 */
public record Round(int number, List<String> acted) {
    public static final Round NONE = new Round(0, List.of());

    public boolean isCounted() {
        return number > 0;
    }
}
