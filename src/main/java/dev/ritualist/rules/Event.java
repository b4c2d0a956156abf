package dev.ritualist.rules;

import java.util.Optional;

/** A happening in a game of state {@code S}. It carries its resulting values, so applying it takes no rule. */
public interface Event<S> extends Happening {
    S evolve(S game);

    /** What the GM wrote in this event, if they may want it again in another session. */
    default Optional<Keepsake> keepsake() {
        return Optional.empty();
    }
}
