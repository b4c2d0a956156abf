package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Whereabouts;
import dev.ritualist.systems.secondedition.sheet.Creature;

/** Says whether a cleric is on the site of their service, which is the only place where its points work. */
public record VisitSite(String actor, boolean present) implements Move {
    @Override
    public void require(Game game) {
        Creature who = Acts.character(game, actor);
        Acts.noWindow(game);
        Require.that(
                Reserves.find(game, who, Reserves.SITE).isPresent(),
                "not-now",
                who.name() + " has led no service today.");
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new Ledger.WhereaboutsSet(
                actor, new Whereabouts(play.game().scene().whereaboutsOf(actor).bond(), !present)));
        (present ? Deed.ON_SITE : Deed.OFF_SITE).tell(play, actor);
    }

    @Override
    public String label(Game game) {
        return present ? "Return to the site" : "Leave the site";
    }
}
