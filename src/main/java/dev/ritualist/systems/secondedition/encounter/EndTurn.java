package dev.ritualist.systems.secondedition.encounter;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** With no actor it is the GM's, who ends anyone's turn, or begins a round when no quick target is left to fight. */
public record EndTurn(@Nullable String actor) implements Move {
    @Override
    public void require(Game game) {
        Acts.encounter(game);
        Acts.noWindow(game);
        if (actor != null) {
            Require.that(
                    game.scene().isTurnOf(actor),
                    "not-your-turn",
                    "It is not " + game.member(actor).name() + "'s turn.");
        }
    }

    @Override
    public void play(Play<Game> play) {
        String turn = Acts.encounter(play.game()).turn();
        if (turn == null) {
            Turns.beginRound(play);
        } else {
            Turns.endTurn(play, turn);
        }
    }

    @Override
    public String label(Game game) {
        String turn = Acts.encounter(game).turn();
        return actor != null
                ? "End turn"
                : turn == null ? "Begin the next round" : "End " + game.name(turn) + "'s turn";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<String> lost = losses(game);
        return Choice.of(this, label(game)).withStakes(lost.isEmpty() ? null : Words.list(lost) + " will be lost.");
    }

    /** The spells that have been neither held nor sustained. */
    public List<String> losses(Game game) {
        Stream<String> unheld = Stream.ofNullable(actor)
                .flatMap(id -> game.scene().openBy(id).stream())
                .filter(open -> !open.held())
                .map(open -> open.cast().spell().name());
        return Stream.concat(
                        unheld,
                        game.scene().effects().stream()
                                .filter(effect -> Effects.isDue(game, effect))
                                .map(effect -> actor == null ? effect.magic().name() : effect.shownName()))
                .toList();
    }
}
