package dev.ritualist.table;

import dev.ritualist.rules.Action;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Manual;
import dev.ritualist.rules.Settings;
import dev.ritualist.rules.Waiting;
import java.util.Map;

/** A game's state with the system that understands it, so that the table need not know the state's type. */
public record Game(GameSystem<Object> system, Object state) {
    /** A table only ever gets commands and events from its own system's vocabulary, so these casts hold. */
    @SuppressWarnings("unchecked")
    public static Game start(GameSystem<?> system) {
        return new Game((GameSystem<Object>) system, system.start());
    }

    @SuppressWarnings("unchecked")
    static Command<Object> command(Action action) {
        return (Command<Object>) action;
    }

    @SuppressWarnings("unchecked")
    Game after(Event<?> event) {
        return at(((Event<Object>) event).evolve(state));
    }

    public Game at(Object state) {
        return new Game(system, state);
    }

    Game configured(Settings settings) {
        return at(system.configure(state, settings));
    }

    Manual<Object> manual() {
        return system.manual();
    }

    public Map<String, String> characters() {
        return system.characters(state);
    }

    Waiting<Object> waiting() {
        return system.waiting(state);
    }
}
