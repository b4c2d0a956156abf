package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Headcount;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.Optional;

/** Steps into the circle, for free, before anyone has acted this round. */
public record JoinRitual(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Roster.has(game, actor)
                .or(() -> Require.phase(game, Phase.OPEN))
                .or(() -> Refusal.unless(
                        !game.casting().circle().has(actor),
                        "already-present",
                        () -> game.name(actor) + " is already in the circle."))
                .or(() -> Require.able(game, actor))
                .or(() -> leads(game)
                        ? Optional.empty()
                        : Headcount.of(game)
                                .tooMany(game.casting().circle().assistants().size() + 1))
                .or(() -> Require.startOfRound(game, "Joining"));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new ActionEvent.RitualJoined(actor));
    }

    /** Whether they could join now, and the ritual is short of them. */
    public boolean isWanted(Game game) {
        return !game.casting().circle().has(actor)
                && check(game).isEmpty()
                && (leads(game) || Headcount.quorum(game).isPresent());
    }

    private boolean leads(Game game) {
        return actor.equals(game.casting().leader());
    }
}
