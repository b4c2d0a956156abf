package dev.ritualist.systems.sf1e.step;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.round.Rounds;
import java.util.Optional;

/** The GM rejects a name or an unpriced offering, and the ritual fails. */
public record RejectStep() implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.phase(game, Phase.RULING);
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new StepEvent.StepRuled(false));
        Rounds.end(play, Ending.REJECTED);
    }

    @Override
    public String label(Game game) {
        return "Reject it";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withStakes("The ritual fails.");
    }
}
