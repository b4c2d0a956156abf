package dev.ritualist.systems.secondedition.gm;

import static java.util.Objects.requireNonNull;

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
import dev.ritualist.systems.secondedition.statblock.StatBlock;
import dev.ritualist.systems.secondedition.view.StatBlocks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a spell in the library, in place of any with its id. */
public record AddSpell(@Nullable Spell spell, @Nullable String text) implements Move {
    private static final int MOST = 2_000;

    public AddSpell(Spell spell) {
        this(spell, null);
    }

    @Override
    public void require(Game game) {
        Spell given = given(game);
        Limits.check(given);
        Require.that(
                game.library().with(given).spells().size() <= MOST,
                "full",
                "A session holds at most " + Words.count(MOST, "spell") + ".");
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new News.SpellAdded(given(play.game())));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return isLegal(game)
                ? new Preview(List.of(), null, StatBlocks.of(game.edition(), given(game)))
                : Preview.NOTHING;
    }

    private Spell given(Game game) {
        Require.valid((spell == null) != (text == null), "Give either \"spell\" or \"text\".");
        return spell == null ? StatBlock.spell(requireNonNull(text), game.edition()) : spell;
    }
}
