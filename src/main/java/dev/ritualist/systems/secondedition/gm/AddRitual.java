package dev.ritualist.systems.secondedition.gm;

import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.News;
import dev.ritualist.systems.secondedition.spell.Limits;
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.view.StatBlocks;
import java.util.List;

/** Puts a ritual in the library, in place of any with its id. One under way keeps the script that it began with. */
public record AddRitual(Ritual ritual) implements Move {
    private static final int MOST = 500;

    @Override
    public void require(Game game) {
        Limits.check(ritual);
        Require.that(
                game.library().with(ritual).rituals().size() <= MOST,
                "full",
                "A session holds at most " + Words.count(MOST, "ritual") + ".");
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new News.RitualAdded(ritual));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return isLegal(game) ? new Preview(List.of(), null, StatBlocks.of(game.edition(), ritual)) : Preview.NOTHING;
    }
}
