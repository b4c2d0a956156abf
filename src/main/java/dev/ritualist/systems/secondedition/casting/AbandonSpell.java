package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;

/** Gives up an open spell or a long cast, for free. */
public record AbandonSpell(String actor) implements Move {
    @Override
    public void require(Game game) {
        OpenSpells.existing(game, actor);
        Acts.noWindow(game);
    }

    @Override
    public void play(Play<Game> play) {
        Acts.spend(play, actor, 0);
        OpenSpells.lose(play, actor, Deed.ABANDONED);
    }

    @Override
    public String label(Game game) {
        return "Abandon " + OpenSpells.existing(game, actor).cast().spell().name();
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("free action").withStakes("What has gone into it is lost.");
    }
}
