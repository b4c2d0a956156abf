package dev.ritualist.systems.secondedition.reaction;

import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Reaction;
import org.jspecify.annotations.Nullable;

/** Lets a spell take effect, once a timer or the GM has passed for everyone who might have reacted to it. */
public record ReleaseSpell(@Nullable String actor) implements Move {
    @Override
    public void require(Game game) {
        Reaction reaction = Reactions.current(game);
        Require.that(reaction.awaited().isEmpty(), "busy", "Others have yet to react.");
        Require.that(
                actor == null || actor.equals(reaction.caster()), "forbidden", "Only its caster can release a spell.");
    }

    @Override
    public void play(Play<Game> play) {
        Reactions.release(play);
    }

    @Override
    public String label(Game game) {
        return "Release " + Reactions.current(game).cast().spell().name();
    }
}
