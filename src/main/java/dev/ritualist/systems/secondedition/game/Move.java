package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Refusal;
import java.util.Optional;

/** A command whose test of legality is a list of demands. */
public interface Move extends Command<Game> {
    /** Throws {@link Refused} at the first demand that is not met. */
    void require(Game game);

    @Override
    default Optional<Refusal> check(Game game) {
        return Refusal.thrownBy(() -> require(game));
    }

    default boolean isLegal(Game game) {
        return check(game).isEmpty();
    }
}
