package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Check;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Ledger;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.Optional;

/** An assistant's harder try at the skill check that the leader has just missed, with the same stakes. */
public record SalvageRitual(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.assistant(game, Phase.SALVAGE, actor, "salvage a ritual")
                .or(() -> Require.trained(game, actor, Attempts.declared(game)))
                .or(() -> Reactions.notPassed(game, actor));
    }

    @Override
    public void play(Play<Game> play) {
        Check check = Attempts.salvage(play.game(), actor).roll(play);
        play.happen(new ActionEvent.Salvaged(actor, check));
        if (check.passed()) {
            Rounds.advance(play);
        } else {
            Misses.harm(play, actor);
        }
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Attempts.salvage(game, actor).offer(this, label(game), sight);
    }

    @Override
    public String tooLate(Game game) {
        return Reactions.tooLate(game, Ledger::salvager, "tried to salvage it");
    }
}
