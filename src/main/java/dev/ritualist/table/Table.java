package dev.ritualist.table;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Event;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Happening;
import dev.ritualist.rules.Sight;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;

/** All that a session is after some change: the table's own state, and the game's. The log is not part of it. */
public record Table(
        Counters counters, Setup setup, Seating seating, Game game, Pending pending, Pace pace, Receipts receipts) {

    /** The table before its first change. */
    public static Table bare(GameSystem<?> system) {
        return new Table(
                Counters.ZERO,
                Setup.BARE,
                Seating.EMPTY,
                Game.start(system),
                Pending.NOTHING,
                Pace.FREE,
                Receipts.NONE);
    }

    public long seq() {
        return counters.seq();
    }

    public long window() {
        return counters.window();
    }

    /** Replays the changes that come next. {@code earlier} has the tables that any of them rewinds to, up to this one. */
    public Table after(List<Change> changes, Map<Long, Table> earlier) {
        Set<Long> rewoundTo = Change.rewoundTo(changes);
        Map<Long, Table> past = new HashMap<>(earlier);
        Table table = this;
        for (Change change : changes) {
            if (change.seq() != table.seq() + 1) {
                throw new IllegalArgumentException("Change " + (table.seq() + 1) + " is missing");
            }
            table = table.after(change, seq -> requireNonNull(past.get(seq)));
            if (rewoundTo.contains(table.seq())) {
                past.put(table.seq(), table);
            }
        }
        return table;
    }

    /** Replays a change. {@code past} gives the table at an earlier {@code seq}, for a rewind. */
    public Table after(Change change, LongFunction<Table> past) {
        Table table = change.rewindsTo().map(past::apply).map(this::withGameOf).orElse(this);
        for (Happening event : change.events()) {
            table = event instanceof TableEvent own
                    ? own.evolve(table)
                    : table.with(table.game.after((Event<?>) event));
        }
        return table.counting(change);
    }

    /** What every change does, apart from its events. */
    Table counting(Change change) {
        return new Table(counters.after(change), setup, seating, game, pending, pace, receipts.after(change));
    }

    Table withGameOf(Table past) {
        return with(past.game.configured(setup.settings()))
                .with(counters.withLastMove(past.counters.lastMove()))
                .with(seating.withNames(past.game.characters()));
    }

    /** Whether nothing that a view is made from has been touched, as after a line of chat. */
    @SuppressWarnings("ReferenceEquality")
    public boolean looksLike(Table other) {
        return window() == other.window()
                && game == other.game
                && setup == other.setup
                && seating == other.seating
                && pending == other.pending
                && pace == other.pace;
    }

    public Sight sight(String seat) {
        return seat.equals(Seat.GM) ? Sight.GM : Sight.players(!setup.settings().isOn(HouseRules.HIDE_DCS));
    }

    boolean rollsPhysically(String character) {
        return hasPhysicalDice(seating.playerOf(character));
    }

    boolean hasPhysicalDice(Seat seat) {
        return seat.dice() == null ? HouseRules.hasPhysicalDice(setup.settings()) : seat.dice() == Seat.Dice.PHYSICAL;
    }

    Table with(Counters counters) {
        return new Table(counters, setup, seating, game, pending, pace, receipts);
    }

    Table with(Setup setup) {
        return new Table(counters, setup, seating, game, pending, pace, receipts);
    }

    Table with(Seating seating) {
        return new Table(counters, setup, seating, game, pending, pace, receipts);
    }

    Table with(Game game) {
        return new Table(counters, setup, seating, game, pending, pace, receipts);
    }

    Table with(Pending pending) {
        return new Table(counters, setup, seating, game, pending, pace, receipts);
    }

    Table with(Receipts receipts) {
        return new Table(counters, setup, seating, game, pending, pace, receipts);
    }

    Table with(Pace pace) {
        return new Table(counters, setup, seating, game, pending, pace, receipts);
    }
}
