package dev.ritualist.systems.sf1e.step;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.Optional;

/** A character takes back their pledge. */
public record WithdrawPledge(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.present(game, Phase.OPEN, actor)
                .or(() -> Refusal.unless(
                        game.casting().progress().pledges().containsKey(actor),
                        "not-now",
                        () -> game.name(actor) + " has pledged nothing."));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new StepEvent.PledgeWithdrawn(actor));
    }
}
