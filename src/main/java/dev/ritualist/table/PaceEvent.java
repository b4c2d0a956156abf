package dev.ritualist.table;

import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Timers, halts and standing orders. */
public sealed interface PaceEvent extends TableEvent {
    @Override
    default Table evolve(Table table) {
        return table;
    }

    record MovedOn() implements PaceEvent {
        @Override
        public Line tell(Reader reader) {
            return Line.of("The GM moves on.");
        }
    }

    record TimeRanOut(List<String> characters) implements PaceEvent {
        @Override
        public Line tell(Reader reader) {
            return Line.of("Time is up for " + reader.names(characters) + ".");
        }
    }

    record TimerSet(Pace.@Nullable Timer timer) implements PaceEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.pace().withTimer(timer));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.NONE;
        }
    }

    /** With no time, the pause is over. */
    record TimerPaused(@Nullable Long at) implements PaceEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.pace().withPause(at));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(at == null ? "The GM restarts the timer." : "The GM pauses the timer.");
        }
    }

    /** With no halt, play goes on. */
    record Halted(Pace.@Nullable Halt halt) implements PaceEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.pace().withHalt(halt));
        }

        @Override
        public Line tell(Reader reader) {
            return halt == null
                    ? Line.NONE
                    : Line.of(halt.reason() + " Bots, timers and standing orders wait for a person.");
        }
    }

    record OrdersSet(String actor, List<String> orders) implements PaceEvent {
        @Override
        public Table evolve(Table table) {
            boolean reserved = table.seating().ordersOf(actor).reserved();
            return table.with(table.seating().with(actor, new Seating.Orders(orders, reserved)));
        }

        @Override
        public Line tell(Reader reader) {
            String given = Words.list(orders.stream().map(Words::title).toList());
            return Line.of(reader.name(actor)
                            + (orders.isEmpty() ? " has no standing orders." : " has standing orders: " + given + "."))
                    .with("actor", actor);
        }
    }
}
