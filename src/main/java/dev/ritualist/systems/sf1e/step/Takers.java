package dev.ritualist.systems.sf1e.step;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Offer;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who could take the step, who would do it best, and what is risked when someone else does. */
public final class Takers {
    private Takers() {}

    /** Those who could take it now, best placed first. The leader wins a tie, and is the first to pay. */
    public static List<String> ranked(Game game) {
        return ranked(game, Long.MIN_VALUE);
    }

    private static List<String> ranked(Game game, long above) {
        record Taker(String id, long merit) {}
        Casting casting = game.casting();
        if (casting.step().leaderOnly()) {
            return mayTake(game, casting.leader()) ? List.of(casting.leader()) : List.of();
        }
        List<Taker> takers = new ArrayList<>();
        for (String id : casting.circle().present()) {
            long merit = merit(game, id);
            if (merit > above && mayTake(game, id)) {
                takers.add(id.equals(casting.leader()) ? 0 : takers.size(), new Taker(id, merit));
            }
        }
        takers.sort((one, other) -> Long.compare(other.merit, one.merit));
        return Copy.each(takers, Taker::id);
    }

    private static long merit(Game game, String id) {
        if (!game.casting().step().checks().isEmpty()) {
            return Attempts.edge(Attempts.step(game, id));
        }
        return id.equals(game.casting().leader())
                ? Long.MAX_VALUE
                : game.character(id).credits();
    }

    private static boolean mayTake(Game game, String id) {
        return StepCommand.due(game, id).check(game).isEmpty();
    }

    static Optional<String> stakes(Game game, Offer offer, Sight sight) {
        int resolve = Payment.resolve(game);
        return Words.sentences(
                outdone(game, offer.actor(), sight),
                resolve == 0
                        ? null
                        : "This spends " + resolve + " of " + game.leader().name() + "'s "
                                + Words.count(game.leader().resolve().current(), "Resolve Point") + ".");
    }

    private static @Nullable String outdone(Game game, String actor, Sight sight) {
        Step step = game.casting().step();
        if (step.leaderOnly() || step.checks().isEmpty()) {
            return null;
        }
        Attempt own = Attempts.step(game, actor);
        List<String> better = ranked(game, Attempts.edge(own));
        Attempt best = better.isEmpty() ? null : Attempts.step(game, better.get(0));
        if (best == null || (sight.seesDcs() && best.chance() <= own.chance())) {
            return null;
        }
        return game.name(best.actor()) + " would do this better"
                + (sight.seesDcs()
                        ? ": " + Words.percent(best.chance()) + " against " + Words.percent(own.chance())
                        : "")
                + ". The step gets one attempt a round"
                + (step.onMiss() == Step.OnMiss.FAILURE ? ", and a miss fails the ritual." : ".");
    }
}
