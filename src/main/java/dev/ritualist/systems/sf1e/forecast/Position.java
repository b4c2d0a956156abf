package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Headcount;
import dev.ritualist.systems.sf1e.game.Ledger;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Round;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.script.Step;
import dev.ritualist.systems.sf1e.step.Payment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A moment of the ritual, standing for every game that plays alike from here but for who has acted this round and what
 * each person has suffered.
 */
final class Position {
    final Game game;
    /** How it differs, for this round, from a circle in which everyone is able. */
    final String hindrance;
    /** Whether anyone has acted this round. */
    final boolean underWay;

    final boolean over;
    final boolean complete;
    /** Whether any step from here on deals damage. */
    final boolean dangerous;
    /** Whether the step can stall for want of an assistant, or of their money. */
    final boolean needsAssistants;

    final int number;
    final Map<String, Position> hindered = new HashMap<>();

    @Nullable
    List<Move> moves;

    Position(int number, Game game, String hindrance, boolean underWay) {
        Ledger.End end = game.casting().ledger().end();
        this.number = number;
        this.game = game;
        this.hindrance = hindrance;
        this.underWay = underWay;
        this.over = end != null;
        this.complete = end != null && end.ending() == Ending.COMPLETED;
        boolean damage = false;
        for (Step step : ahead(game)) {
            damage |= step.damage();
        }
        this.dangerous = !over && damage;
        this.needsAssistants = Headcount.of(game).least() > 0 || Payment.price(game) > 0;
    }

    /** The current step and those after it. */
    static List<Step> ahead(Game game) {
        List<Step> steps = game.casting().rite().steps();
        return steps.subList(game.casting().progress().step() - 1, steps.size());
    }

    /** What positions that play alike share. It leaves out the clock, the ledger, and all that the rest cannot feel. */
    static String key(Game game, String hindrance, boolean underWay) {
        Casting casting = game.casting();
        if (casting.ledger().end() != null) {
            return casting.ledger().end().ending().name();
        }
        Round round = casting.round();
        StringBuilder key =
                new StringBuilder(hindrance).append(casting.progress().step()).append(round.phase());
        if (round.phase() == Phase.OPEN) {
            key.append(round.harmonyBonus()).append(underWay);
        }
        if (round.phase() != Phase.MARTYR) {
            key.append(round.declared());
        }
        key.append(casting.circle().present().size())
                .append(round.acted())
                .append(round.passed())
                .append(round.harmed());
        key.append(round.wound() == null ? "" : round.wound().victim());
        boolean costly = false;
        for (Step step : ahead(game)) {
            costly |= step.cost() != null;
        }
        if (costly) {
            for (Ritualist who : game.party().values()) {
                key.append('|')
                        .append(who.credits())
                        .append(',')
                        .append(who.resolve().current());
                key.append(casting.progress().pledges().get(who.id()))
                        .append(casting.circle().has(who.id()));
            }
        }
        return key.toString();
    }
}
