package dev.ritualist.systems.starwords.cast;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.game.Require;
import java.util.Optional;

/** The GM rules that a caster's concentration is broken. There is no roll, and the spell is kept. */
public record Interrupt(String character) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.casting(game, character);
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new CastEvent.CastBroken(
                character, play.game().cast(character).orElseThrow().name(), true));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Interrupt " + game.name(character)).withDetail("No roll, and they keep the spell");
    }
}
