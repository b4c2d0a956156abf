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
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.statblock.StatBlock;
import dev.ritualist.systems.secondedition.view.StatBlocks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a ritual in the library, in place of any with its id. One under way keeps the script that it began with. */
public record AddRitual(@Nullable Ritual ritual, @Nullable String text) implements Move {
    private static final int MOST = 500;

    public AddRitual(Ritual ritual) {
        this(ritual, null);
    }

    @Override
    public void require(Game game) {
        Ritual given = given(game);
        Limits.check(given);
        Require.that(
                game.library().with(given).rituals().size() <= MOST,
                "full",
                "A session holds at most " + Words.count(MOST, "ritual") + ".");
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new News.RitualAdded(given(play.game())));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return isLegal(game)
                ? new Preview(List.of(), null, StatBlocks.of(game.edition(), given(game)))
                : Preview.NOTHING;
    }

    private Ritual given(Game game) {
        Require.valid((ritual == null) != (text == null), "Give either \"ritual\" or \"text\".");
        return (ritual == null ? StatBlock.ritual(requireNonNull(text), game.edition()) : ritual).neverCommon();
    }
}
