package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Round;
import dev.ritualist.systems.sf1e.party.Conditions;
import dev.ritualist.systems.sf1e.party.Penalties;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Vitals;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which games of one ritual play alike: it leaves out the clock, the ledger, and all that no roll feels. */
final class Likeness {
    /** The ritual waits for a leader who cannot act, so that wait is counted for longer than the rest. */
    private static final int LONGEST_WAIT = 100;

    private final Map<String, Boolean> felt = new HashMap<>();
    private final List<String> checks;
    private final int horizon;

    Likeness(Game game, int horizon) {
        this.horizon = horizon;
        this.checks = Stream.concat(
                        Stream.of(Skills.FORTITUDE),
                        Position.ahead(game).stream().flatMap(step -> step.checks().stream()))
                .distinct()
                .toList();
    }

    String key(Game game) {
        Casting casting = game.casting();
        if (casting.ledger().end() != null) {
            return casting.ledger().end().ending().name();
        }
        Round round = casting.round();
        StringBuilder key =
                new StringBuilder(128).append(casting.progress().step()).append(round.phase());
        key.append(casting.progress().pauses() > 0);
        if (round.phase() == Phase.OPEN) {
            key.append(round.harmonyBonus());
        }
        if (round.phase() != Phase.MARTYR) {
            key.append(round.declared());
        }
        for (Ritualist who : game.party().values()) {
            key.append('|');
            if (!who.isDown()) {
                describe(key, game, who);
            }
        }
        return key.toString();
    }

    /** Whether a pause would bring the end of some hindrance within sight. */
    boolean timeHeals(Game game) {
        return game.party().values().stream()
                .filter(who -> !who.isDown() && game.casting().circle().has(who.id()))
                .flatMap(who -> who.conditions().stream())
                .anyMatch(held -> isFelt(held, game) && roundsLeft(game, held.until(), horizon) > 0);
    }

    private void describe(StringBuilder key, Game game, Ritualist who) {
        Round round = game.round();
        String id = who.id();
        key.append(game.casting().circle().has(id) ? 'c' : '-')
                .append(round.acted().contains(id) ? 'a' : '-')
                .append(round.harmed().contains(id) ? 'h' : '-')
                .append(round.passed().indexOf(id))
                .append(',')
                .append(who.credits())
                .append(',')
                .append(who.resolve().current())
                .append(game.casting().progress().pledges().get(id));
        describe(key, game, id, who.conditions());
        Wound wound = round.wound();
        if (wound != null && wound.victim().equals(id)) {
            describe(key.append('w'), game, id, wound.before().conditions());
        }
        Long practice = who.practice().get(game.casting().rite().id());
        if (practice != null) {
            key.append('p').append(roundsLeft(game, practice, horizon));
        }
        for (Bonus bonus : who.modifiers()) {
            key.append('m').append(roundsLeft(game, bonus.until(), horizon));
        }
    }

    private void describe(StringBuilder key, Game game, String id, List<Condition> conditions) {
        for (Condition held : conditions) {
            if (isFelt(held, game)) {
                boolean awaited =
                        Conditions.disables(held) && id.equals(game.casting().leader());
                key.append(held.name()).append(roundsLeft(game, held.until(), awaited ? LONGEST_WAIT : horizon));
            }
        }
    }

    private boolean isFelt(Condition held, Game game) {
        return felt.computeIfAbsent(held.name(), name -> {
            Vitals afflicted = game.leader().vitals().withConditions(List.of(held));
            return Conditions.disables(held)
                    || checks.stream()
                            .anyMatch(check -> !Penalties.on(check, afflicted).isEmpty());
        });
    }

    /** 0 for what has no end in sight. */
    private static long roundsLeft(Game game, @Nullable Long until, int most) {
        long length = Math.max(1, game.casting().rite().roundSeconds());
        long rounds = until == null ? 0 : (until - game.clock() + length - 1) / length;
        return rounds > most ? 0 : rounds;
    }
}
