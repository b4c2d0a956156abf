package dev.ritualist.table;

import dev.ritualist.rules.forecast.Temperament;
import java.util.Optional;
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
            String played = character != null ? character : free(turn.table()).orElseGet(() -> readyMade(turn));
            turn.requireCharacter(played);
            String name = turn.table().seating().name(played)
                    + (temperament == Temperament.CAREFUL ? " (careful bot)" : " (bot)");
            Characters.move(turn, played, Admission.seat(turn, name, Seat.Kind.HOSTED_BOT, temperament));
        }

        /** The last, since a party's first is the one that a person would want. */
        private static Optional<String> free(Table table) {
            return table.game().characters().keySet().stream()
                    .filter(id -> !table.seating().owners().containsKey(id))
                    .reduce((earlier, later) -> later);
        }

        private static String readyMade(Turn turn) {
            Game game = turn.table().game();
            return Characters.add(
                    turn, game.manual().nextReadyMade(game.characters().values()), null);
        }
    }
}
