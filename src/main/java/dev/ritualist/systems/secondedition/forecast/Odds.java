package dev.ritualist.systems.secondedition.forecast;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Outcome;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Circle;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Task;
import dev.ritualist.systems.secondedition.ritual.Checks;
import dev.ritualist.systems.secondedition.ritual.PrimaryCheck;
import dev.ritualist.systems.secondedition.ritual.Rituals;
import dev.ritualist.systems.secondedition.ritual.SecondaryCheck;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The exact odds of a ritual whose days are done. Each check is played on every face of the d20, and the secondary
 * ones are shared out, one at a time, to give the primary check its best chance.
 */
final class Odds {
    /** With more open checks than this, they are taken as the ritual suggests, and in no other way. */
    static final int MOST_WEIGHED = 4;

    /** Less than any real difference between two chances. */
    static final double EVEN = 1e-12;

    private static final List<Outcome> DEGREES = List.of(Outcome.values());

    record Turn(int check, String caster) {}

    /** The secondary results are sorted, since their order does not matter. */
    private record Stage(Set<Integer> open, Set<String> spent, List<Outcome> results) {
        Stage after(Turn turn, Outcome result) {
            Set<Integer> left = new TreeSet<>(open);
            left.remove(turn.check);
            return new Stage(
                    left,
                    Set.copyOf(Copy.with(List.copyOf(spent), turn.caster)),
                    Copy.with(results, result).stream().sorted().toList());
        }
    }

    private final Game game;
    private final Ceremony ceremony;
    private final Stage start;
    private final List<Turn> turns;
    private final Map<Turn, Chances> secondaries = new HashMap<>();
    private final Map<List<Outcome>, Chances> primaries = new HashMap<>();
    private final Map<Stage, Chances> solved = new HashMap<>();

    Odds(Game game) {
        this.game = game;
        this.ceremony = Rituals.current(game);
        List<Task> tasks = ceremony.circle().checks();
        Set<Integer> open = IntStream.range(0, tasks.size())
                .filter(check -> tasks.get(check).isOpen())
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
        this.start = new Stage(open, Set.of(), List.of());
        this.turns = isRough()
                ? Checks.suggested(game, ceremony).stream()
                        .map(turn -> new Turn(turn.check(), turn.caster()))
                        .toList()
                : open.stream().flatMap(this::shortlist).toList();
    }

    boolean isRough() {
        return start.open.size() > MOST_WEIGHED;
    }

    Chances atBest() {
        return solve(start);
    }

    /** Every way to take the next check. */
    List<Turn> turns() {
        return turns;
    }

    Chances after(Turn turn) {
        return after(start, turn);
    }

    /** However the other checks are shared out, one of these is still free. */
    private Stream<Turn> shortlist(int check) {
        return ceremony.free().stream()
                .map(caster -> new Turn(check, caster))
                .sorted(Comparator.comparingDouble(turn -> -secondary(turn).mean()))
                .limit(start.open.size());
    }

    private Chances solve(Stage stage) {
        if (stage.open.isEmpty()) {
            return primaries.computeIfAbsent(stage.results, this::primary);
        }
        Chances best = solved.get(stage);
        if (best == null) {
            best = turns.stream()
                    .filter(turn -> stage.open.contains(turn.check) && !stage.spent.contains(turn.caster))
                    .limit(isRough() ? 1 : Long.MAX_VALUE)
                    .map(turn -> after(stage, turn))
                    .max(Comparator.comparingDouble(Chances::worth))
                    .orElse(Chances.NONE);
            solved.put(stage, best);
        }
        return best;
    }

    private Chances after(Stage stage, Turn turn) {
        Chances after = Chances.NONE;
        for (Outcome result : DEGREES) {
            double chance = secondary(turn).of(result);
            after = chance == 0 ? after : after.plus(chance, solve(stage.after(turn, result)));
        }
        return after;
    }

    private Chances secondary(Turn turn) {
        return secondaries.computeIfAbsent(
                turn,
                unused -> Chances.played(
                        game.with(
                                new Ceremony(ceremony.rite(), ceremony.circle().withSecondaries(List.of(turn.caster)))),
                        new SecondaryCheck(turn.caster, turn.check, null),
                        after -> Rituals.current(after)
                                .circle()
                                .checks()
                                .get(turn.check)
                                .outcome()));
    }

    private Chances primary(List<Outcome> results) {
        Circle circle = ceremony.circle();
        Iterator<Outcome> result = results.iterator();
        for (int check : start.open) {
            circle = circle.with(check, circle.checks().get(check).settled(null, null, result.next()));
        }
        return Chances.played(
                game.with(new Ceremony(ceremony.rite(), circle)),
                new PrimaryCheck(ceremony.rite().primary()),
                after -> requireNonNull(
                                requireNonNull(after.ceremony()).circle().ending())
                        .degree());
    }
}
