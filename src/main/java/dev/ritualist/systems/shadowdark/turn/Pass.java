package dev.ritualist.systems.shadowdark.turn;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import java.util.Optional;

/** Takes a turn with no spell in it. */
public record Pass(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.rounds(game).or(() -> Require.action(game, actor));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new TurnEvent.TurnTaken(actor, true));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("No spell this turn");
    }
}
