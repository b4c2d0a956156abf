package dev.ritualist.systems.secondedition.encounter;

import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;

/** Leaves a minion behind, or goes back to it. After a minute alone it may go its own way. */
public record LeaveMinion(String actor, String minion, boolean rejoin) implements Move {
    @Override
    public void require(Game game) {
        Acts.noWindow(game);
        Acts.able(game, actor);
        Require.that(
                Minions.of(game, actor, minion).left() == rejoin,
                "no-need",
                minion + " is already " + (rejoin ? "with its master." : "alone."));
    }

    @Override
    public void play(Play<Game> play) {
        long now = play.game().clock();
        Minions.change(play, minion, role -> role.tended(now, !rejoin));
        Minions.notAlone(play, minion);
        (rejoin ? Deed.REJOINED : Deed.LEFT_BEHIND).tell(play, actor, minion);
    }

    @Override
    public String label(Game game) {
        return rejoin ? "Go back to " + minion : "Leave " + minion + " behind";
    }
}
