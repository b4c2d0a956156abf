package dev.ritualist.table;

import dev.ritualist.rules.Waiting;
import java.util.List;

/** What several parts of a view need to know of the game, asked for once. */
record Moment(List<String> characters, Waiting<Object> waiting) {
    Moment(Game game) {
        this(List.copyOf(game.characters().keySet()), game.waiting());
    }
}
