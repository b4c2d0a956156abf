package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Settings;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.HouseRule;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A ritual under way, solved: what each move from here is worth. Forecasts, advice and bots all read this. */
public final class Prospects {
    /** A command, and how the ritual stands after it if everyone then plays well. */
    public record Option(Command<Game> command, double score) {
        public boolean beats(Option other) {
            return score > other.score + Solver.EVEN;
        }
    }

    private final Game game;
    private final Solver solver;
    private final Position start;

    private Prospects(Game game, Solver solver) {
        this.game = game;
        this.solver = solver;
        this.start = solver.chart.enter(game);
    }

    /** The GM is taken to accept whatever is put to them. {@code reading} may be run again, on a coarser solution. */
    public static <T> T read(Game game, Temperament temperament, Function<Prospects, T> reading) {
        Game agreeable = game.under(new Settings(Stream.of(HouseRule.values())
                .collect(Collectors.toMap(
                        rule -> rule.setting().name(),
                        rule -> rule != HouseRule.GM_CONFIRMS_STEPS && game.plays(rule)))));
        return Effort.within(
                effort -> reading.apply(new Prospects(agreeable, new Solver(agreeable, temperament, effort))));
    }

    public Forecast forecast() {
        return new Playouts(solver, start, null).forecast(game, start);
    }

    /** The circle's moves that are worth weighing. Of two that are even, the first listed is the one to make. */
    public List<Option> options() {
        return solver.chart.moves(start).stream()
                .map(move -> new Option(move.command(), solver.worth(move).score))
                .toList();
    }

    /** Any legal command. A pass is taken to stand for the rest of the round. */
    public Option option(Command<Game> command) {
        return new Option(command, solver.worth(move(command)).score);
    }

    /** The chance of completing after a command. */
    public double chance(Command<Game> command) {
        return Playouts.isExact(game)
                ? solver.worth(move(command)).complete
                : new Playouts(solver, start, move(command)).complete();
    }

    /** The chance of completing if this character did nothing more this round. */
    public double chanceWithout(String character) {
        Position without = solver.chart.enter(game.withRound(game.round().spentBy(character)));
        return Playouts.isExact(game) ? solver.worth(without).complete : new Playouts(solver, without, null).complete();
    }

    /** Whether no way of playing completes it. */
    public boolean isHopeless() {
        return solver.chart.moves(start).stream().allMatch(move -> solver.worth(move).complete == 0);
    }

    private Position.Move move(Command<Game> command) {
        return solver.chart.move(start, List.of(command));
    }
}
