package dev.ritualist.systems.shadowdark.turn;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.shadowdark.cast.Focus;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import dev.ritualist.systems.shadowdark.game.Round;
import dev.ritualist.systems.shadowdark.spell.Span;
import java.util.Optional;

/** Begins a round, the first if none is being counted. Everyone who is focusing starts their turn with a check. */
public record NextRound() implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.allFocusChecked(game);
    }

    @Override
    public void play(Play<Game> play) {
        Round last = play.game().round();
        play.happen(new TurnEvent.RoundBegan(last.number() + 1));
        if (last.isCounted()) {
            Time.pass(play, Span.ROUND);
        }
        play.game().party().keySet().forEach(id -> Focus.test(play, id, Focus.Cause.TURN));
        play.openWindow();
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return game.round().isCounted()
                ? Choice.of(this, "Next round")
                        .withDetail("Round " + (game.round().number() + 1))
                : Choice.of(this, "Count rounds").withDetail("One spell each a round");
    }
}
