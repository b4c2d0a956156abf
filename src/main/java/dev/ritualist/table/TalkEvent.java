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

    default boolean reaches(String reader) {
        return true;
    }

    record Said(String seat, String text, @Nullable String to) implements TalkEvent {
        @Override
        public boolean reaches(String reader) {
            return to == null || reader.equals(seat) || reader.equals(to);
        }

        @Override
        public Line tell(Reader reader) {
            if (to != null && !reaches(reader.seat())) {
                return Line.NONE;
            }
            String whisper = to == null ? "" : " whispers to " + reader.seatName(to);
            return Line.of(reader.seatName(seat) + whisper + ": " + text)
                    .with("seat", seat)
                    .with("to", to)
                    .with("said", text);
        }
    }

    /** In an exported session, what stands in for other people's whispers and notes. */
    record Withheld() implements TalkEvent {
        @Override
        public Line tell(Reader reader) {
            return Line.NONE;
        }
    }

    record Noted(String seat, String text) implements TalkEvent {
        @Override
        public boolean reaches(String reader) {
            return reader.equals(seat);
        }

        @Override
        public Line tell(Reader reader) {
            return reaches(reader.seat())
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
