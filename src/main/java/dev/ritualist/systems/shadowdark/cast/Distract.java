package dev.ritualist.systems.shadowdark.cast;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import java.util.Optional;

/** The GM calls for a focus check at once, for something other than damage. */
public record Distract(String character) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.focus(game, character).or(() -> Require.focusChecked(game, character));
    }

    @Override
    public void play(Play<Game> play) {
        Focus.test(play, character, Focus.Cause.DISTRACTION);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Distract " + game.name(character)).withDetail("Calls for a focus check");
    }
}
