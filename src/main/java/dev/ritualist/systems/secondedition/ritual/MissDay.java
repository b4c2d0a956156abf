package dev.ritualist.systems.secondedition.ritual;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Circle;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;

/** A caster stays away for a day. Once the checks have begun, nobody can quit. */
public record MissDay(String actor) implements Move {
    @Override
    public void require(Game game) {
        Rituals.in(game, Ceremony.Phase.DAYS);
        Rituals.caster(game, actor);
    }

    @Override
    public void play(Play<Game> play) {
        Rituals.trouble(play, new Circle.Trouble(play.game().name(actor), false));
    }

    @Override
    public String label(Game game) {
        return "Miss a day";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withStakes("The ritual is aborted, unless the GM lets it go on.");
    }
}
