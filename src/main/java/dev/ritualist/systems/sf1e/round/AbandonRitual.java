package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The leader gives the ritual up in an open round, or the GM does at any time. */
public record AbandonRitual(@Nullable String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return actor == null
                ? Require.casting(game)
                : Require.phase(game, Phase.OPEN).or(() -> Require.leader(game, actor, "abandon the ritual"));
    }

    @Override
    public void play(Play<Game> play) {
        Rounds.end(play, Ending.ABANDONED);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withStakes("The ritual fails, and nothing spent on it comes back.");
    }
}
