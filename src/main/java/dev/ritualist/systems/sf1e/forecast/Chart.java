package dev.ritualist.systems.sf1e.forecast;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.forecast.Trial;
import dev.ritualist.rules.world.WorldEvent;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Vitals;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.round.HarmEvent;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.round.SalvageRitual;
import dev.ritualist.systems.sf1e.step.AcceptStep;
import dev.ritualist.systems.sf1e.step.StepCommand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * The positions of one ritual, found as they are needed by playing the real commands on a pass and on a miss. Nobody
 * runs out of Hit Points on the chart: {@link Reserves} counts damage, and asks for the position in which they fell.
 */
final class Chart {
    private static final Pool ENDLESS = Pool.full(1_000_000_000);

    final List<String> party;
    final Candidates candidates;
    private final Map<String, Position> positions = new HashMap<>();
    private final Likeness likeness;
    private final Effort effort;

    Chart(Game game, Effort effort) {
        this.party = List.copyOf(game.party().keySet());
        this.effort = effort;
        this.likeness = new Likeness(game, effort.grain.horizon());
        this.candidates = new Candidates(unwounded(game), effort.grain.bench(), likeness);
    }

    /** The game without the harm that a martyr could still take. */
    static Game unwounded(Game game) {
        Wound wound = game.round().wound();
        return wound == null || !game.party().containsKey(wound.victim())
                ? game
                : game.withVitals(
                        wound.victim(),
                        wound.undone(game.character(wound.victim()).vitals()));
    }

    /** Where a real game stands. */
    Position enter(Game real) {
        Game game = unwounded(real);
        for (Ritualist who : game.party().values()) {
            if (!who.isDown()) {
                game = game.withVitals(who.id(), who.vitals().withPools(0, who.stamina(), ENDLESS, who.resolve()));
            }
        }
        Wound wound = game.round().wound();
        if (wound != null && party.contains(wound.victim())) {
            Wound again = Wound.of(wound.harm(), game.character(wound.victim()).vitals());
            game = game.withVitals(wound.victim(), again.after())
                    .withRound(game.round().withWound(again));
        }
        return at(game);
    }

    List<Position.Move> moves(Position from) {
        if (from.moves == null) {
            from.moves = candidates.of(from.game).stream()
                    .map(commands -> move(from, commands))
                    .toList();
        }
        return from.moves;
    }

    /** A d20 passes on 20 if it can pass at all, and misses on 1 if it can miss. */
    Position.Move move(Position from, List<Command<Game>> commands) {
        double chance = chance(from.game, commands.get(0));
        List<Position.Branch> branches = new ArrayList<>(2);
        if (chance > 0) {
            branches.add(branch(from.game, commands, 20, chance));
        }
        if (chance < 1) {
            branches.add(branch(from.game, commands, 1, 1 - chance));
        }
        return new Position.Move(commands, branches);
    }

    Position fallen(Position standing, int victim) {
        Position fallen = standing.fallen[victim];
        if (fallen == null) {
            Vitals vitals = standing.game.character(party.get(victim)).vitals();
            fallen = at(standing.game.withVitals(party.get(victim), vitals.damaged(vitals.endurance())));
            standing.fallen[victim] = fallen;
        }
        return fallen;
    }

    private Position.Branch branch(Game game, List<Command<Game>> commands, int face, double chance) {
        effort.spend(Effort.PLAY * (1L + party.size() / 8));
        Play<Game> play = Trial.of(game, commands, face);
        IntUnaryOperator felt = null;
        int victim = -1;
        boolean closes = false;
        for (Event<Game> event : play.events()) {
            if (event instanceof HarmEvent.Harmed harmed
                    && harmed.wound().harm().damage() > 0) {
                Ritualist who = game.character(harmed.wound().victim());
                String type = harmed.wound().harm().damageType();
                felt = total -> who.afterResistance(total, type);
            } else if (event instanceof HarmEvent.TollTaken taken
                    && taken.toll().damage() > 0) {
                victim = party.indexOf(taken.character());
            }
            closes |= event instanceof WorldEvent.ClockMoved;
        }
        return new Position.Branch(chance, felt, victim, closes, at(play.game()));
    }

    private Position at(Game game) {
        return positions.computeIfAbsent(likeness.key(game), key -> new Position(game));
    }

    private static double chance(Game game, Command<Game> command) {
        String actor = command instanceof AcceptStep
                ? requireNonNull(game.round().offer()).actor()
                : command.actor();
        if (actor == null) {
            return 1;
        }
        if (command instanceof Harmonize) {
            return Attempts.harmonize(game, actor).chance();
        }
        if (command instanceof SalvageRitual) {
            return Attempts.salvage(game, actor).chance();
        }
        if (command instanceof MaintainRitual) {
            return Attempts.maintain(game, actor).chance();
        }
        boolean step = command instanceof StepCommand || command instanceof AcceptStep;
        return step && !game.casting().step().checks().isEmpty()
                ? Attempts.step(game, actor).chance()
                : 1;
    }
}
