package dev.ritualist.rules;

import java.util.Optional;

/** A happening in a game of state {@code S}. It carries its resulting values, so applying it takes no rule. */
public interface Event<S> extends Happening {
    /** What an event is to a stretch of play that can be replayed afterwards, such as a ritual. */
    enum Scene {
        OPENS,
        GOES_ON,
        CLOSES
    }

    S evolve(S game);

    default Scene scene() {
        return Scene.GOES_ON;
    }

    /** What the GM wrote in this event, if they may want it again in another session. */
    default Optional<Keepsake> keepsake() {
        return Optional.empty();
    }
}
