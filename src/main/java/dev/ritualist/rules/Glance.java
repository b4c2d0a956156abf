package dev.ritualist.rules;

import java.util.List;
import java.util.Optional;

/** What one seat sees, and so all that a bot or a standing order knows, on the server or across a socket. */
public interface Glance {
    enum Player {
        PERSON,
        /** A bot with a socket of its own. */
        BOT,
        /** A bot that the server runs. */
        HOSTED_BOT
    }

    /** Who plays a character. One that no seat has is the GM's. */
    Player playerOf(String character);

    /** The seat's choices for one of its characters. */
    List<Choice> choices(String character);

    <T> Optional<T> part(String name, Class<T> type);

    Settings settings();

    default Optional<Choice> choice(String character, Class<? extends Action> action) {
        return choices(character).stream()
                .filter(choice -> action.isInstance(choice.command()))
                .findFirst();
    }
}
