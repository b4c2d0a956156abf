package dev.ritualist.table;

import dev.ritualist.dice.Notation;
import dev.ritualist.dice.Roll;
import dev.ritualist.dice.RollRequest;
import dev.ritualist.dice.Seal;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What comes of physical dice and free rolls. */
public sealed interface DiceEvent extends TableEvent {
    record RollAsked(Pending.Held held) implements DiceEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.pending().holding(held));
        }

        @Override
        public Line tell(Reader reader) {
            RollRequest asked = held.asked();
            String sofar = held.rolls().isEmpty() || !reader.seesRolls()
                    ? ""
                    : "After "
                            + Words.list(
                                    held.rolls().stream().map(Roll::toString).toList()) + ", ";
            return Line.of(sofar + reader.name(asked.actor()) + " must roll " + asked.dice() + " for " + asked.purpose()
                            + ".")
                    .with("actor", asked.actor());
        }
    }

    /** The roll itself is in the events that follow. */
    record RollSupplied() implements DiceEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.pending().holding(null));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.NONE;
        }
    }

    record RollCancelled(String actor) implements DiceEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.pending().holding(null));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The action that waited for " + reader.name(actor) + "'s roll is taken back.");
        }
    }

    record DiceSealed(Seal seal, boolean anew) implements DiceEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.setup().sealing(seal.mark(), anew));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.NONE;
        }
    }

    record DiceSet(String seat, Seat.@Nullable Dice dice) implements DiceEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.seating().with(table.seating().seat(seat).withDice(dice)));
        }

        @Override
        public Line tell(Reader reader) {
            String own = dice == Seat.Dice.PHYSICAL ? " now rolls real dice." : " now lets Ritualist roll.";
            return Line.of(reader.seatName(seat) + (dice == null ? " now rolls as the rest of the table does." : own));
        }
    }

    record DiceRolled(String seat, @Nullable String label, Notation notation, List<Roll> rolls, int total)
            implements DiceEvent {
        @Override
        public Table evolve(Table table) {
            return table;
        }

        @Override
        public Line tell(Reader reader) {
            String roller = reader.seatName(seat);
            if (!reader.seesRolls()) {
                return Line.of(roller + " rolls in secret.").with("seat", seat);
            }
            String headline = roller + " rolls " + notation + (label == null ? "" : " for " + label);
            List<Modifier> bonus = notation.bonus() == 0 ? List.of() : List.of(new Modifier("bonus", notation.bonus()));
            List<Integer> faces =
                    rolls.stream().flatMap(roll -> roll.faces().stream()).toList();
            Reader.ShownRoll shown =
                    new Reader.ShownRoll(notation.dice(), faces, rolls.get(0).entered(), bonus, total, null, null);
            return Line.of(headline + ": " + notation.sum(rolls) + " = " + total + ".")
                    .with("seat", seat)
                    .with("headline", headline)
                    .with("roll", shown);
        }
    }
}
