package dev.ritualist.systems.sf1e.step;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.Optional;

/** The GM accepts a name or an unpriced offering, and the step goes on. */
public record AcceptStep() implements Command<Game> {
    /** The GM may have taken away the means to pay since the offer was made. */
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.phase(game, Phase.RULING)
                .or(() -> Payment.check(game, requireNonNull(game.round().offer())));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new StepEvent.StepRuled(true));
        Steps.carryOut(play, requireNonNull(play.game().round().offer()));
    }

    @Override
    public String label(Game game) {
        return "Accept it";
    }
}
