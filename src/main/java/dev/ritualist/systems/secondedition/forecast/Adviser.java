package dev.ritualist.systems.secondedition.forecast;

import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.forecast.Advice;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Circle;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.ritual.Costs;
import dev.ritualist.systems.secondedition.ritual.Pledge;
import dev.ritualist.systems.secondedition.ritual.PrimaryCheck;
import dev.ritualist.systems.secondedition.ritual.Rituals;
import dev.ritualist.systems.secondedition.ritual.SecondaryCheck;
import dev.ritualist.systems.secondedition.ritual.SpendDay;
import java.util.Comparator;
import java.util.stream.Stream;

/** A ritual's one decision is who takes which secondary check. */
final class Adviser {
    private Adviser() {}

    static Advice advise(Game game, Sight sight, String me, Glance glance) {
        Ceremony ceremony = Rituals.current(game);
        if (glance.choice(me, SecondaryCheck.class).isEmpty()) {
            return Stream.of(PrimaryCheck.class, SpendDay.class)
                    .flatMap(action -> glance.choice(me, action).stream())
                    .findFirst()
                    .or(() -> glance.choice(me, Pledge.class)
                            .filter(pledge -> Costs.funders(game).contains(me)))
                    .map(choice -> new Advice(choice, choice.label() + ": the ritual needs it to go on."))
                    .orElse(Advice.NOTHING_TO_DO);
        }
        Odds odds = new Odds(Foresight.ready(sight.seesDcs() ? game : game.with(byTheBook(ceremony))));
        Odds.Turn best = odds.turns().stream()
                .max(Comparator.comparingDouble(
                        turn -> odds.after(turn).worth() + (turn.caster().equals(me) ? Odds.EVEN : 0)))
                .orElseThrow();
        String check = "the " + ceremony.circle().checks().get(best.check()).asks() + " check";
        String why = sight.seesDcs()
                ? "that gives the ritual its best chance, "
                        + Forecast.percent(odds.after(best).passes()) + "."
                : "going by the book's DCs, nothing else is better.";
        return best.caster().equals(me)
                ? new Advice(
                        new SecondaryCheck(me, best.check(), null).offer(game, sight), "Take " + check + ": " + why)
                : new Advice(null, "Wait for " + game.name(best.caster()) + " to take " + check + ": " + why);
    }

    private static Ceremony byTheBook(Ceremony ceremony) {
        int rank = ceremony.rite().rank();
        Circle circle = ceremony.circle().against(Levels.primaryDc(rank));
        for (int check = 0; check < circle.checks().size(); check++) {
            circle = circle.with(check, circle.checks().get(check).against(Levels.secondaryDc(rank)));
        }
        return new Ceremony(ceremony.rite(), circle);
    }
}
