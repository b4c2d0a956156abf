package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.HouseRule;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.script.Step;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** A ritual under way, solved: what each move from here is worth. Forecasts, advice and bots all read this. */
public final class Prospects {
    /** A command, and how the ritual stands after it if everyone then plays well. */
    public record Option(Command<Game> command, double score) {
        public boolean beats(Option other) {
            return score > other.score + Solver.EVEN;
        }
    }

    private final Game game;
    private final Chart chart;
    private final Position start;
    final Solver solver;

    private Prospects(Game game, Solver solver) {
        this.game = game;
        this.solver = solver;
        this.chart = solver.courses.chart;
        this.start = chart.enter(game);
    }

    /** The GM is taken to accept whatever is put to them. {@code reading} may be run again, on a coarser plan. */
    public static <T> T read(Game real, Temperament temperament, Function<Prospects, T> reading) {
        Game game = new Game(
                real.clock(),
                Copy.without(real.houseRules(), HouseRule.GM_CONFIRMS_STEPS),
                real.party(),
                real.library(),
                real.effects(),
                real.latest(),
                real.plans());
        Game unwounded = Chart.unwounded(game);
        Effort effort = new Effort();
        Chart chart = new Chart(game, effort);
        Numbered<Courses> byBench = new Numbered<>();
        boolean anythingLapses = Arrays.stream(chart.burdens.start)
                .anyMatch(burden -> !burden.carrier.practice().isEmpty()
                        || !burden.carrier.modifiers().isEmpty());
        return effort.within(Bench.assistants(unwounded).size(), anythingLapses, grain -> {
            Courses courses = byBench.get(grain.bench());
            if (courses == null) {
                courses = byBench.put(grain.bench(), new Courses(unwounded, chart, grain.bench(), effort));
            }
            Solver solver = new Solver(courses, new Grid(unwounded, courses, grain), temperament, effort);
            return reading.apply(new Prospects(game, solver));
        });
    }

    public Forecast forecast() {
        Situation now = now();
        Double exact = isExact() ? now.complete : null;
        return new Playouts(solver, now).forecast(game, exact);
    }

    /** The chance of completing, which can take less work than the whole forecast. */
    public double chance() {
        return chance(now());
    }

    /** The circle's moves that are worth weighing. Of two that are even, the first listed is the one to make. */
    public List<Option> options() {
        return weighed(start).stream()
                .map(move -> new Option(move.command(), solve(start, List.of(move)).score))
                .toList();
    }

    /** Any legal command. A pass is taken to stand for the rest of the round. */
    public Option option(Command<Game> command) {
        return new Option(command, after(command).score);
    }

    /** The chance of completing after a command. */
    public double chance(Command<Game> command) {
        return chance(after(command));
    }

    /** The chance of completing if this character did nothing more this round. */
    public double chanceWithout(String character) {
        Position without = chart.enter(game.withRound(game.round().spentBy(character)));
        return chance(solve(without, weighed(without)));
    }

    /** Whether no way of playing completes it. */
    public boolean isHopeless() {
        return weighed(start).stream().allMatch(move -> solve(start, List.of(move)).complete == 0);
    }

    Situation now() {
        return solve(start, weighed(start));
    }

    private double chance(Situation from) {
        return isExact() ? from.complete : new Playouts(solver, from).complete();
    }

    /** Whether nothing that the plan has rounded or blurred can bear on the ending. */
    private boolean isExact() {
        List<Step> ahead = Position.ahead(game);
        boolean exact = !solver.grid.blurred;
        for (int place = 0; place < ahead.size(); place++) {
            Step step = ahead.get(place);
            exact &= !step.damage()
                    || step.onMiss() == Step.OnMiss.FAILURE
                    || (step.onMiss() == Step.OnMiss.CONTINUE && place == ahead.size() - 1);
        }
        return exact;
    }

    private Situation after(Command<Game> command) {
        return solve(start, List.of(new Move(start, List.of(command), chart.party)));
    }

    private List<Move> weighed(Position at) {
        return solver.courses.bench.among(
                chart.moves(at), free(at), Courses.timeHeals(chart.burdens.start, solver.grid.start));
    }

    private Situation solve(Position at, List<Move> moves) {
        Wound wound = game.round().wound();
        int damage = wound == null || !chart.party.contains(wound.victim())
                ? 0
                : wound.harm().damage();
        return solver.solve(solver.courses.decision(at, moves, free(at), damage));
    }

    private BigInteger free(Position at) {
        return Courses.able(chart.burdens.start, solver.grid.start).andNot(chart.spent(at.game));
    }
}
