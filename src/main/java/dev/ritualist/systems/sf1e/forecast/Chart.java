package dev.ritualist.systems.sf1e.forecast;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.forecast.Trial;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.WorldEvent;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Headcount;
import dev.ritualist.systems.sf1e.game.Round;
import dev.ritualist.systems.sf1e.party.Conditions;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Vitals;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.round.HarmEvent;
import dev.ritualist.systems.sf1e.step.Payment;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * The positions of one ritual, found as they are needed by playing the real commands on a pass and on a miss. On the
 * chart everyone keeps their action, and begins each round unharmed. A branch says what was spent and suffered, and
 * whoever reads the chart keeps count. That is why it stays small.
 */
final class Chart {
    /** The hindrance of the round under way, in which everyone is as they really are. */
    static final String REAL = "real";

    private static final Pool ENDLESS = Pool.full(1_000_000_000);
    /** A face that passes any check, and whose opposite misses any. The chance is asked of the check itself. */
    private static final int SURE = 1_000_000;

    final List<String> party;
    final int leader;
    final Burdens burdens;

    private final Map<String, Position> positions = new HashMap<>();
    private final Effort effort;

    Chart(Game game, Effort effort) {
        this.party = List.copyOf(game.party().keySet());
        this.leader = party.indexOf(game.casting().leader());
        this.burdens = new Burdens(unwounded(game), effort);
        this.effort = effort;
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
                game = game.withVitals(who.id(), endless(who));
            }
        }
        Wound wound = game.round().wound();
        if (wound != null && party.contains(wound.victim())) {
            Wound again = Wound.of(wound.harm(), game.character(wound.victim()).vitals());
            game = game.withVitals(wound.victim(), again.after())
                    .withRound(game.round().withWound(again));
        }
        return at(game, REAL, !game.round().acted().isEmpty());
    }

    /** The start of a round for a circle in this state. An assistant who is not missed is only left out of the moves. */
    Position hindered(Position fresh, Burden[] carried, int[] left) {
        boolean led = left[leader] > 0 && carried[leader].canAct;
        if (led && !fresh.needsAssistants) {
            return fresh;
        }
        StringBuilder key = new StringBuilder();
        for (int who = 0; who < left.length; who++) {
            boolean out = (who == leader || fresh.needsAssistants) && (left[who] == 0 || !carried[who].canAct);
            key.append(!out ? '-' : left[who] > 0 && carried[who].carrier.isConscious() ? 'd' : 'u');
        }
        String hindrance = key.toString();
        Position hindered = fresh.hindered.get(hindrance);
        if (hindered == null) {
            Game game = fresh.game;
            for (int who = 0; who < left.length; who++) {
                if (hindrance.charAt(who) != '-') {
                    String name = hindrance.charAt(who) == 'd' ? "dazed" : Conditions.UNCONSCIOUS;
                    game = game.withConditions(party.get(who), List.of(new Condition(name, null)));
                }
            }
            boolean unmissed =
                    led && Payment.price(game) == 0 && Headcount.quorum(game).isEmpty();
            hindered = unmissed || hindrance.chars().allMatch(mark -> mark == '-') ? fresh : at(game, hindrance, false);
            fresh.hindered.put(hindrance, hindered);
        }
        return hindered;
    }

    List<Move> moves(Position from) {
        if (from.moves == null) {
            effort.spend((long) Effort.PLAY * party.size());
            List<Move> moves = new ArrayList<>();
            for (List<Command<Game>> commands : Candidates.of(from)) {
                moves.add(new Move(from, commands, party));
            }
            from.moves = moves;
        }
        return from.moves;
    }

    Move.Branch branch(Move move, boolean passes) {
        int side = passes ? 0 : 1;
        Move.Branch branch = move.branches[side];
        if (branch == null) {
            branch = played(move.from, Trial.of(move.from.game, move.commands, passes ? SURE : -SURE));
            move.branches[side] = branch;
        }
        return branch;
    }

    private Move.Branch played(Position from, Play<Game> play) {
        effort.spend(Effort.PLAY * (1L + party.size() / 8));
        Wound wound = from.game.round().wound();
        IntUnaryOperator felt = null;
        int bearer = -1;
        boolean closes = false;
        for (Event<Game> event : play.events()) {
            if (event instanceof HarmEvent.Harmed harmed) {
                wound = harmed.wound();
                Ritualist who = from.game.character(wound.victim());
                String type = wound.harm().damageType();
                felt = wound.harm().damage() == 0 ? null : total -> who.afterResistance(total, type);
            } else if (event instanceof HarmEvent.TollTaken taken) {
                bearer = party.indexOf(taken.character());
            }
            closes |= event instanceof WorldEvent.ClockMoved;
        }
        Game game = play.game();
        if (closes) {
            Burdens.Affliction affliction = wound == null
                    ? Burdens.Affliction.NONE
                    : burdens.affliction(wound.harm().conditions(), from.game.clock());
            Position known = positions.get(Position.key(game, "", false));
            return new Move.Branch(
                    known == null ? at(restored(game), "", false) : known,
                    BigInteger.ZERO,
                    felt,
                    true,
                    wound == null ? -1 : bearer,
                    affliction);
        }
        Round round = game.round();
        BigInteger spent = spent(game);
        Round unspent = new Round(
                round.number(),
                round.phase(),
                from.game.round().acted(),
                round.passed(),
                round.harmed(),
                round.declared(),
                round.harmony(),
                round.wound(),
                round.offer());
        Position next = at(game.withRound(unspent), from.hindrance, from.underWay || spent.signum() > 0);
        return new Move.Branch(next, spent, felt, false, -1, Burdens.Affliction.NONE);
    }

    /** Who has acted this round, by their places in the party. */
    BigInteger spent(Game game) {
        BigInteger spent = BigInteger.ZERO;
        for (String id : game.round().acted()) {
            spent = party.contains(id) ? spent.setBit(party.indexOf(id)) : spent;
        }
        return spent;
    }

    private Position at(Game game, String hindrance, boolean underWay) {
        String key = Position.key(game, hindrance, underWay);
        if (!positions.containsKey(key)) {
            positions.put(key, new Position(positions.size(), game, hindrance, underWay));
        }
        return requireNonNull(positions.get(key));
    }

    private static Game restored(Game game) {
        Map<String, Ritualist> party = new LinkedHashMap<>();
        for (Ritualist who : game.party().values()) {
            party.put(who.id(), who.withVitals(endless(who).withConditions(List.of())));
        }
        return game.withParty(party);
    }

    private static Vitals endless(Ritualist who) {
        return who.vitals().withPools(0, who.stamina(), ENDLESS, who.resolve());
    }
}
