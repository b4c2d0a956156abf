package dev.ritualist.table;

import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.forecast.Temperament;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Comings and goings, and who plays whom. */
public sealed interface SeatEvent extends TableEvent {
    record SeatTaken(
            String seat,
            String name,
            Seat.Kind kind,
            @Nullable Temperament temperament) implements SeatEvent {
        @Override
        public Table evolve(Table table) {
            Seat.Dice dice = kind == Seat.Kind.PERSON ? null : Seat.Dice.SERVER;
            return table.with(table.seating().with(new Seat(seat, name, kind, dice, 0, temperament)));
        }

        @Override
        public Line tell(Reader reader) {
            return kind == Seat.Kind.HOSTED_BOT
                    ? Line.NONE
                    : Line.of(name + " joins the table.").with("seat", seat);
        }
    }

    record SeatRemoved(String seat) implements SeatEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.seating().without(seat))
                    .with(table.receipts().without(seat));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.seatName(seat) + " leaves the table.").with("seat", seat);
        }
    }

    record LinkIssued(String seat, int edition) implements SeatEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.seating().with(table.seating().seat(seat).withEdition(edition)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The GM issues a new seat link for " + reader.seatName(seat) + ".");
        }
    }

    record CharacterNamed(String character, String name) implements SeatEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.seating().withNames(Map.of(character, name)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.NONE;
        }
    }

    record CharacterMoved(String character, @Nullable String seat) implements SeatEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.seating().moving(character, seat));
        }

        @Override
        public Line tell(Reader reader) {
            String name = reader.name(character);
            return Line.of(seat == null ? name + " is free to take." : reader.seatName(seat) + " plays " + name + ".")
                    .with("actor", character)
                    .with("seat", seat);
        }
    }
}
