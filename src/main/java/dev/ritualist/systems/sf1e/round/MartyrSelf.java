package dev.ritualist.systems.sf1e.round;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Ledger;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.Wound;
import java.util.Optional;

/** An assistant takes over the whole of the harm just done to someone else. Nothing reduces it. */
public record MartyrSelf(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.assistant(game, Phase.MARTYR, actor, "be a martyr")
                .or(() -> Refusal.unless(
                        !game.round().harmed().contains(actor),
                        "already-harmed",
                        () -> game.name(actor) + " has already been harmed this round, and cannot be a martyr."))
                .or(() -> Reactions.notPassed(game, actor));
    }

    @Override
    public void play(Play<Game> play) {
        Wound taken = taken(play.game());
        Misses.spare(play);
        play.happen(new HarmEvent.Martyred(taken, play.game().clock()));
        Misses.close(play);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Wound taken = taken(game);
        return Choice.of(this, label(game))
                .withDetail("Take " + taken.harm().words(game.clock(), true))
                .withStakes(taken.drops() ? game.name(actor) + " would drop to 0 HP." : null);
    }

    @Override
    public String tooLate(Game game) {
        return Reactions.tooLate(game, Ledger::martyr, "took that harm");
    }

    private Wound taken(Game game) {
        return Wound.of(
                requireNonNull(game.round().wound()).harm().movedTo(actor),
                game.character(actor).vitals());
    }
}
