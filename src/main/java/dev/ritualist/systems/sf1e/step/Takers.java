package dev.ritualist.systems.sf1e.step;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Offer;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Who could take the step, who would do it best, and what is risked when someone else does. */
public final class Takers {
    private Takers() {}

    /** Those who could take it now, best placed first. The leader wins a tie, and is the first to pay. */
    public static List<String> ranked(Game game) {
        Casting casting = game.casting();
        Comparator<String> leaderFirst = Comparator.comparing(id -> !id.equals(casting.leader()));
        Comparator<String> order = casting.step().checks().isEmpty()
                ? leaderFirst.thenComparingLong(id -> -game.character(id).credits())
                : Comparator.<String>comparingInt(id -> -Attempts.edge(Attempts.step(game, id)))
                        .thenComparing(leaderFirst);
        return (casting.step().leaderOnly()
                        ? List.of(casting.leader())
                        : casting.circle().present())
                .stream()
                        .filter(id -> StepCommand.due(game, id).check(game).isEmpty())
                        .sorted(order)
                        .toList();
    }

    static Optional<String> stakes(Game game, Offer offer, Sight sight) {
        StringJoiner stakes = new StringJoiner(" ");
        outdone(game, offer.actor(), sight).ifPresent(stakes::add);
        int resolve = Payment.of(game, offer).resolve();
        if (resolve > 0) {
            stakes.add("This spends " + resolve + " of " + game.leader().name() + "'s "
                    + Words.count(game.leader().resolve().current(), "Resolve Point") + ".");
        }
        return Optional.of(stakes.toString()).filter(text -> !text.isEmpty());
    }

    private static Optional<String> outdone(Game game, String actor, Sight sight) {
        Step step = game.casting().step();
        if (step.leaderOnly() || step.checks().isEmpty()) {
            return Optional.empty();
        }
        Attempt own = Attempts.step(game, actor);
        return ranked(game).stream()
                .findFirst()
                .map(best -> Attempts.step(game, best))
                .filter(best ->
                        sight.seesDcs() ? best.chance() > own.chance() : Attempts.edge(best) > Attempts.edge(own))
                .map(best -> game.name(best.actor()) + " would do this better"
                        + (sight.seesDcs()
                                ? ": " + Words.percent(best.chance()) + " against " + Words.percent(own.chance())
                                : "")
                        + ". The step gets one attempt a round"
                        + (step.onMiss() == Step.OnMiss.FAILURE ? ", and a miss fails the ritual." : "."));
    }
}
