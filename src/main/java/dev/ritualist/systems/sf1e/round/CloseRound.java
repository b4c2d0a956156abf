package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.Optional;

/** The GM ends an open round without its step, which fails the ritual. */
public record CloseRound() implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.phase(game, Phase.OPEN);
    }

    @Override
    public void play(Play<Game> play) {
        Rounds.end(play, Ending.SKIPPED);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withStakes("Nobody has taken the step, so the ritual fails.");
    }
}
