package dev.ritualist.table;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.forecast.Temperament;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Who gets in. These come over HTTP, since each ends in a token that only its asker may see. */
public sealed interface Admission extends TableCommand {
    int MOST_SEATS = 50;

    /** {@code edition} is that of the players' invite that they hold. */
    record Join(String name, boolean bot, int edition) implements Admission {
        @Override
        public void decide(Turn turn) {
            requireOpenDoor(turn.table(), false, edition);
            Refusal.enforce(Refusal.badText(name, 60, "Your name"));
            seat(turn, name.strip(), bot ? Seat.Kind.BOT : Seat.Kind.PERSON, null);
        }
    }

    record IssueLink(String seat) implements Admission {
        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            Seat old = turn.table().seating().seat(seat);
            turn.require(old.kind() != Seat.Kind.HOSTED_BOT, "invalid", "Move the bot's character to a seat instead.");
            turn.happen(new SeatEvent.LinkIssued(seat, old.edition() + 1));
        }
    }

    static Refused unknownInvite() {
        return new Refused("not-found", "That invite opens no table. Check it, or ask the GM for the current one.");
    }

    static void requireOpenDoor(Table table, boolean spectator, int edition) {
        if (table.setup().invite(spectator) != edition) {
            throw unknownInvite();
        }
        Refusal.enforce(Refusal.unless(!table.setup().locked(), "locked", () -> "The GM has locked this table."));
    }

    /** The edition of the tokens that open a seat now. There is none if the seat is gone. */
    static OptionalInt edition(Table table, String seat) {
        if (seat.equals(Seat.SPECTATOR)) {
            return OptionalInt.of(table.setup().spectatorsInvite());
        }
        Seat taken = table.seating().seats().get(seat);
        return taken == null ? OptionalInt.empty() : OptionalInt.of(taken.edition());
    }

    /** Seats someone new and gives their seat's id. */
    static String seat(Turn turn, String name, Seat.Kind kind, @Nullable Temperament temperament) {
        Seating seating = turn.table().seating();
        turn.require(seating.seats().size() < MOST_SEATS, "full", "A table has at most " + MOST_SEATS + " seats.");
        // Whispers are addressed by name, so two seats never share one.
        Set<String> taken = seating.seats().values().stream().map(Seat::name).collect(Collectors.toSet());
        String distinct = Words.distinct(name, " ", taken::contains);
        turn.happen(new SeatEvent.SeatTaken(seating.nextSeatId(), distinct, kind, temperament));
        return seating.nextSeatId();
    }
}
