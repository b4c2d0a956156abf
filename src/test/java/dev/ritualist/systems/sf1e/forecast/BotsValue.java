package dev.ritualist.systems.sf1e.forecast;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.dice.DiceSource;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.systems.sf1e.bot.Strategist;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Round;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.table.Autopilot;
import dev.ritualist.table.BotManners;
import dev.ritualist.table.Origin;
import dev.ritualist.table.Seat;
import dev.ritualist.table.Submission;
import dev.ritualist.table.Table;
import dev.ritualist.table.TestTable;
import dev.ritualist.table.Turn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The exact chance that bots complete a level 1 ritual, found by playing a real table down every roll. Bots on sockets
 * race, so whenever several would move, the worst of them does.
 */
final class BotsValue {
    private final Map<List<Object>, Double> known = new HashMap<>();

    double of(Table table) {
        Game game = (Game) table.game().state();
        if (!game.isCasting()) {
            return game.casting().ledger().end().ending() == Ending.COMPLETED ? 1 : 0;
        }
        Round round = game.round();
        Wound wound = round.wound();
        List<Object> key = List.of(
                game.casting().progress().step(),
                round.phase(),
                Set.copyOf(round.acted()),
                round.passed(),
                round.phase() == Phase.OPEN ? round.harmonyBonus() : 0,
                wound == null
                        ? ""
                        : List.of(
                                wound.victim(),
                                wound.before().endurance(),
                                wound.harm().damage()),
                game.party().values().stream().map(who -> who.hp().current()).toList());
        if (!known.containsKey(key)) {
            known.put(
                    key,
                    table.seating().seats().keySet().stream()
                            .flatMap(seat -> worth(table, seat).stream())
                            .min(Double::compare)
                            .orElseThrow());
        }
        return known.get(key);
    }

    private Optional<Double> worth(Table table, String seat) {
        if (table.seating().seat(seat).kind() == Seat.Kind.PERSON) {
            return Optional.empty();
        }
        return BotManners.choose(new Strategist(Temperament.BOLD), seat, TestTable.glance(table, seat))
                .map(choice -> {
                    Autopilot.Move move =
                            new Autopilot.Move(new Origin(seat, null, Origin.Via.BOT), choice.command(), 0);
                    double pass = requireNonNullElse(choice.chance(), 0.0);
                    return (pass > 0 ? pass * after(table, move, 20) : 0)
                            + (pass < 1 ? (1 - pass) * after(table, move, 1) : 0);
                });
    }

    private double after(Table table, Autopilot.Move move, int d20) {
        double sum = 0;
        for (int d12 = 1; d12 <= 12; d12++) {
            int damage = d12;
            AtomicBoolean hurt = new AtomicBoolean();
            DiceSource dice = (draw, rolled) -> {
                hurt.compareAndSet(false, rolled.sides() == 12);
                return List.of(rolled.sides() == 12 ? damage : d20);
            };
            double value = of(new Turn(table, move.by(), Submission.of(move.action()), 0, dice, null)
                    .decide()
                    .table());
            if (!hurt.get()) {
                return value;
            }
            sum += value / 12;
        }
        return sum;
    }
}
