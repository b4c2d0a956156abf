package dev.ritualist.systems.sf1e.round;

import dev.ritualist.dice.Dice;
import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Check;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Ledger;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.Comparator;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An assistant's harder try at the skill check that the leader has just missed, with the same stakes. */
public record SalvageRitual(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.assistant(game, Phase.SALVAGE, actor, "salvage a ritual")
                .or(() -> Require.trained(game, actor, Attempts.declared(game)))
                .or(() -> Reactions.notPassed(game, actor));
    }

    @Override
    public void play(Play<Game> play) {
        Check check = Attempts.salvage(play.game(), actor).roll(play);
        play.happen(new ActionEvent.Salvaged(actor, check));
        if (check.passed()) {
            Rounds.advance(play);
        } else {
            Misses.harm(play, actor);
        }
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Attempt attempt = Attempts.salvage(game, actor);
        return attempt.offer(this, label(game), sight).withStakes(stakes(game, attempt, sight));
    }

    /** There is one salvage for each miss, so a poor one is asked about first. */
    private @Nullable String stakes(Game game, Attempt attempt, Sight sight) {
        StringJoiner stakes = new StringJoiner(" ");
        if (sight.seesDcs() && attempt.chance() == 0) {
            stakes.add("No roll would succeed.");
        }
        Reactions.undecided(game).stream()
                .map(other -> Attempts.salvage(game, other))
                .max(Comparator.comparingInt(Attempts::edge))
                .filter(best -> Attempts.edge(best) > Attempts.edge(attempt))
                .ifPresent(
                        best -> stakes.add(game.name(best.actor()) + " would do this better, and only one may try."));
        Dice damage = game.casting().rite().damage();
        int typical = game.character(actor)
                .afterResistance(
                        (damage.count() + damage.highest()) / 2,
                        game.casting().step().damageType());
        boolean mayDrop = typical >= game.character(actor).vitals().endurance();
        if (game.casting().step().damage() && (mayDrop || stakes.length() > 0)) {
            stakes.add("A miss deals " + game.name(actor) + " " + damage + " damage"
                    + (mayDrop ? ", which would likely drop them." : "."));
        }
        return stakes.length() == 0 ? null : stakes.toString();
    }

    @Override
    public String tooLate(Game game) {
        return Reactions.tooLate(game, Ledger::salvager, "tried to salvage it");
    }
}
