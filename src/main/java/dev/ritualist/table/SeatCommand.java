package dev.ritualist.table;

import dev.ritualist.rules.forecast.Temperament;
import org.jspecify.annotations.Nullable;

/** The GM's say over who sits at the table. */
public sealed interface SeatCommand extends TableCommand {
    record RemoveSeat(String seat) implements SeatCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            turn.require(!turn.table().seating().seat(seat).isGm(), "invalid", "The GM's seat cannot be removed.");
            turn.happen(new SeatEvent.SeatRemoved(seat));
        }
    }

    record AddBot(@Nullable String character, @Nullable Temperament temperament) implements SeatCommand {
        public AddBot(@Nullable String character) {
            this(character, null);
        }

        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            String played = character != null ? character : Characters.spare(turn);
            turn.requireCharacter(played);
            String name = turn.table().seating().name(played)
                    + (temperament == Temperament.CAREFUL ? " (careful bot)" : " (bot)");
            Characters.move(turn, played, Admission.seat(turn, name, Seat.Kind.HOSTED_BOT, temperament));
        }
    }
}
