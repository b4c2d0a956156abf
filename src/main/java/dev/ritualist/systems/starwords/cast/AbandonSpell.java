package dev.ritualist.systems.starwords.cast;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.game.Require;
import java.util.Optional;

/** Lets go of a declared spell. There is no roll, and the spell is kept. */
public record AbandonSpell(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.casting(game, actor);
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new CastEvent.CastBroken(
                actor, play.game().cast(actor).orElseThrow().name(), false));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Break off").withDetail("No roll, and you keep the spell");
    }
}
