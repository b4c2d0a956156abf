package dev.ritualist.table;

import java.util.List;
import dev.ritualist.rules.Waiting;

/** What several parts of a view need to know of the game, asked for once. */
record Moment(List<String> characters, Waiting<Object> waiting) {
    Moment(Game game) {
        this(List.copyOf(game.characters().keySet()), game.waiting());
    }
}
