package dev.ritualist.table;

import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Talk is only ever in the log. */
public sealed interface TalkEvent extends TableEvent {
    @Override
    default Table evolve(Table table) {
        return table;
    }

    record Said(String seat, String text, @Nullable String to) implements TalkEvent {
        @Override
        public Line tell(Reader reader) {
            if (to != null && !reader.seat().equals(seat) && !reader.seat().equals(to)) {
                return Line.NONE;
            }
            String whisper = to == null ? "" : " whispers to " + reader.seatName(to);
            return Line.of(reader.seatName(seat) + whisper + ": " + text)
                    .with("seat", seat)
                    .with("to", to)
                    .with("said", text);
        }
    }

    record Noted(String seat, String text) implements TalkEvent {
        @Override
        public Line tell(Reader reader) {
            return reader.seat().equals(seat)
                    ? Line.of("Your note: " + text).with("seat", seat).with("said", text)
                    : Line.NONE;
        }
    }

    record Nudged(List<String> seats) implements TalkEvent {
        @Override
        public Line tell(Reader reader) {
            return Line.of("The GM nudges "
                            + Words.list(seats.stream().map(reader::seatName).toList()) + ".")
                    .with("seat", Seat.GM)
                    .with("to", seats);
        }
    }
}
