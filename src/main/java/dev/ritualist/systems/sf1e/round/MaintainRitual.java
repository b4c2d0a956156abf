package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Check;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.HouseRule;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A Fortitude save, as the round's first action, to pause the ritual for the round. */
public record MaintainRitual(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.action(game, Phase.OPEN, actor).or(() -> Require.startOfRound(game, "Maintain"));
    }

    @Override
    public void play(Play<Game> play) {
        Check check = Attempts.maintain(play.game(), actor).roll(play);
        play.happen(new ActionEvent.Maintained(actor, check));
        if (check.passed()) {
            Rounds.pause(play);
        } else if (play.game().plays(HouseRule.MISSED_MAINTAIN_FAILS)) {
            Rounds.end(play, Ending.NOT_MAINTAINED);
        }
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Attempts.maintain(game, actor)
                .offer(this, label(game), sight)
                .withStakes(stakes(game).orElse(null));
    }

    @Override
    public Optional<String> reservableBy(Game game) {
        return stakes(game).map(stakes -> game.casting().leader()).filter(leader -> !leader.equals(actor));
    }

    private Optional<String> stakes(Game game) {
        Casting casting = game.casting();
        long seconds = casting.rite().roundSeconds();
        return Words.sentences(
                seconds < GameTime.DAY ? null : "This pauses the ritual for " + GameTime.words(seconds) + ".",
                risk(game));
    }

    private @Nullable String risk(Game game) {
        Casting casting = game.casting();
        if (game.plays(HouseRule.MISSED_MAINTAIN_FAILS)) {
            return "A miss fails the ritual.";
        }
        return actor.equals(casting.leader()) && casting.step().leaderOnly()
                ? "A miss spends the leader's action, so nobody could "
                        + casting.step().title() + " and the ritual would fail."
                : null;
    }
}
