package dev.ritualist.systems.secondedition.reaction;

import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;

/** "Not me", in a reaction window. */
public record Pass(String actor) implements Move {
    /** What a timer does for someone. It never sets the spell off, since that may roll checks. */
    public record Silence(String actor) implements Move {
        @Override
        public void require(Game game) {
            Reactions.awaiting(game, actor);
        }

        @Override
        public void play(Play<Game> play) {
            if (passesLast(play, actor) && Reactions.current(play.game()).aim() == null) {
                Reactions.shut(play);
            }
        }
    }

    @Override
    public void require(Game game) {
        Reactions.awaiting(game, actor);
    }

    @Override
    public void play(Play<Game> play) {
        if (passesLast(play, actor)) {
            Reactions.release(play);
        }
    }

    private static boolean passesLast(Play<Game> play, String actor) {
        Deed.PASSED.tell(play, actor);
        return Reactions.answer(play, actor, false);
    }
}
