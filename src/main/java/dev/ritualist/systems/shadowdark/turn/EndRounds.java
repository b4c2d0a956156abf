package dev.ritualist.systems.shadowdark.turn;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import java.util.Optional;

/** Stops counting rounds, as when a fight is over. */
public record EndRounds() implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.rounds(game);
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new TurnEvent.RoundBegan(0));
        play.openWindow();
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Stop counting").withDetail("Anyone may cast when they like");
    }
}
