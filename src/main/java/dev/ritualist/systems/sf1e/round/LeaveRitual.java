package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Headcount;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.Optional;

/** Steps out of the circle, for free, until they join again. */
public record LeaveRitual(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.present(game, Phase.OPEN, actor);
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new ActionEvent.RitualLeft(actor));
    }

    /** Once anyone has acted, nobody can rejoin or maintain, so a step that needs the leaver is lost. */
    @Override
    public Choice offer(Game game, Sight sight) {
        boolean needed = !game.round().acted().isEmpty() && isNeeded(game);
        return Choice.of(this, label(game))
                .withStakes(
                        needed
                                ? "The step needs " + game.name(actor)
                                        + ", who could not rejoin this round. The ritual would fail."
                                : null);
    }

    private boolean isNeeded(Game game) {
        Casting casting = game.casting();
        return actor.equals(casting.leader())
                ? casting.step().leaderOnly() || casting.rite().resolve(casting.step()) > 0
                : casting.rite().assistants().least() > 0
                        && Headcount.quorum(game.withCasting(casting.leftBy(actor, game.clock())))
                                .isPresent();
    }
}
