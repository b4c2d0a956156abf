package dev.ritualist.rules;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.Roll;
import dev.ritualist.dice.RollRequest;
import dev.ritualist.dice.Roller;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One command being played out: it rolls dice and records events, and sees the game as they leave it. */
public final class Play<S> {
    private final Roller roller;
    private final List<Event<S>> events = new ArrayList<>();
    private S game;
    private boolean openedWindow;

    public Play(S game, Roller roller) {
        this.game = game;
        this.roller = roller;
    }

    public S game() {
        return game;
    }

    public Roll roll(String actor, Dice dice, String purpose) {
        return roller.roll(new RollRequest(actor, dice, purpose));
    }

    public void happen(Event<S> event) {
        game = event.evolve(game);
        events.add(event);
    }

    /** Begins a new moment, such as a round or a reaction, so that whatever was sent for the last is too late. */
    public void openWindow() {
        openedWindow = true;
    }

    public List<Event<S>> events() {
        return Collections.unmodifiableList(events);
    }

    public boolean openedWindow() {
        return openedWindow;
    }
}
