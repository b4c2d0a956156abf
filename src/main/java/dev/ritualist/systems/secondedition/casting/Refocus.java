package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.sheet.Creature;

/** Ten minutes for one Focus Point. */
public record Refocus(String actor) implements Move {
    @Override
    public void require(Game game) {
        Creature who = Acts.mayExplore(game, actor);
        Pool focus = Ways.focus(game, who);
        Require.that(focus.current() < focus.max(), "no-need", who.name() + " has no Focus Point to regain.");
    }

    @Override
    public void play(Play<Game> play) {
        Pool focus = Ways.focus(play.game(), play.game().member(actor));
        Deed.REFOCUSED.tell(play, actor);
        Acts.explore(play, actor, Acts.TEN_MINUTES);
        Acts.spent(play, actor, spent -> spent.withFocus(focus.max() - focus.current() - 1));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("10 minutes for 1 Focus Point");
    }
}
