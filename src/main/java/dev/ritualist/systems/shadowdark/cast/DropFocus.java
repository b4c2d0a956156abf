package dev.ritualist.systems.shadowdark.cast;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import java.util.Optional;

/** Lets a focus spell end. It takes no action, and loses nothing. */
public record DropFocus(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.focus(game, actor);
    }

    @Override
    public void play(Play<Game> play) {
        Focus.end(play, actor);
    }

    @Override
    public String label(Game game) {
        return "Drop focus";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game))
                .withDetail("Ends " + game.focus(actor).orElseThrow().spell().name());
    }
}
