package dev.ritualist.table;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Sheet;
import org.jspecify.annotations.Nullable;

/** Bringing characters to the table, and handing them about. */
public sealed interface CharacterCommand extends TableCommand {
    record AddCharacter(Sheet<Object> character, @Nullable String seat) implements CharacterCommand {
        @Override
        public void decide(Turn turn) {
            Seat sender = turn.seat();
            String owner = requireNonNullElse(seat, sender.id());
            turn.require(
                    sender.isGm() || owner.equals(sender.id()),
                    "forbidden",
                    "Only the GM can add a character for another seat.");
            Characters.move(turn, Characters.add(turn, character), owner);
        }
    }

    record EditCharacter(Sheet<Object> character) implements CharacterCommand {
        @Override
        public void decide(Turn turn) {
            String id = character.id();
            if (id == null) {
                throw new Refused("invalid", "Give the id of the character to edit.");
            }
            turn.requireCharacter(id);
            turn.requireControlOf(id);
            Characters.write(turn, character, id);
        }
    }

    /** Takes a newer sheet from elsewhere, and keeps what has happened at this table. */
    record UpdateCharacter(String id, Sheet<Object> character) implements CharacterCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireCharacter(id);
            turn.requireControlOf(id);
            Characters.write(turn, character.updating(turn.table().game().state(), id), id);
        }
    }

    record TakeCharacter(@Nullable String character) implements CharacterCommand {
        @Override
        public void decide(Turn turn) {
            String seat = turn.seat().id();
            String taken = character != null ? character : Characters.spare(turn);
            turn.requireCharacter(taken);
            Seating seating = turn.table().seating();
            // A newcomer need not wait for the GM to take a hosted bot's place.
            boolean relieves = seating.playerOf(taken).kind() == Seat.Kind.HOSTED_BOT
                    && turn.seat().isPerson()
                    && !seating.owners().containsValue(seat);
            turn.require(
                    relieves || !seating.owners().containsKey(taken),
                    "taken",
                    seating.playerOf(taken).name() + " already plays " + seating.name(taken) + ".");
            Characters.move(turn, taken, seat);
        }
    }

    record MoveCharacter(String character, @Nullable String seat) implements CharacterCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            turn.requireCharacter(character);
            Characters.move(turn, character, seat);
        }
    }
}
