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
import dev.ritualist.systems.secondedition.spell.Spell;
import dev.ritualist.systems.secondedition.view.StatBlocks;
import java.util.List;

/** Puts a spell in the library, in place of any with its id. */
public record AddSpell(Spell spell) implements Move {
    private static final int MOST = 2_000;

    @Override
    public void require(Game game) {
        Limits.check(spell);
        Require.that(
                game.library().with(spell).spells().size() <= MOST,
                "full",
                "A session holds at most " + Words.count(MOST, "spell") + ".");
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new News.SpellAdded(spell));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return isLegal(game) ? new Preview(List.of(), null, StatBlocks.of(game.edition(), spell)) : Preview.NOTHING;
    }
}
