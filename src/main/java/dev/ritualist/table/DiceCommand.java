package dev.ritualist.table;

import static java.util.Objects.requireNonNull;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.Notation;
import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Physical dice and free rolls. */
public sealed interface DiceCommand extends TableCommand {
    record EnterRoll(
            @Nullable List<Integer> faces, @Nullable Integer total) implements DiceCommand {
        @Override
        public void decide(Turn turn) {
            Pending.Held held = awaitedOf(turn);
            Dice dice = held.asked().dice();
            turn.require((faces == null) != (total == null), "invalid", "Enter either the faces or their total.");
            if (total != null) {
                Refusal.enforce(Refusal.outside(total, dice.count(), dice.highest(), "The total of " + dice));
                supply(turn, held, Roll.entered(dice, total));
            } else {
                supply(turn, held, Rolls.entered(dice, requireNonNull(faces)));
            }
        }
    }

    record RollForMe(String actor) implements DiceCommand {
        @Override
        public void decide(Turn turn) {
            Pending.Held held = awaitedOf(turn);
            turn.require(held.asked().actor().equals(actor), "not-now", "The roll that is awaited is someone else's.");
            supply(turn, held, turn.serverRoll(held.asked()));
        }
    }

    record CancelRoll() implements DiceCommand {
        @Override
        public void decide(Turn turn) {
            Pending.Held held = awaitedOf(turn);
            turn.require(
                    held.mayBeCancelledBy(turn.seat().id(), turn.table().seating()),
                    "forbidden",
                    "Only the GM can take that back now.");
            turn.happen(new DiceEvent.RollCancelled(held.asked().actor()));
        }
    }

    record SetDice(String seat, Seat.@Nullable Dice dice) implements DiceCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            Seat.Kind kind = turn.table().seating().seat(seat).kind();
            turn.require(kind != Seat.Kind.HOSTED_BOT, "invalid", "A bot has no dice of its own.");
            turn.happen(new DiceEvent.DiceSet(seat, dice));
        }
    }

    /** {@code faces}, from a seat with physical dice, has every die in the order written. */
    record RollDice(
            String dice, @Nullable String label, @Nullable List<Integer> faces, boolean secret) implements DiceCommand {
        @Override
        public void decide(Turn turn) {
            Notation notation = notation();
            String purpose = label == null || label.isBlank() ? null : label.strip();
            if (purpose != null) {
                Refusal.enforce(Refusal.badText(purpose, 100, "A roll's label"));
            }
            if (secret) {
                turn.keepSecret();
            }
            List<Roll> rolls = faces == null
                    ? notation.terms().stream()
                            .map(term -> turn.serverRoll(turn.seat(), term.dice()))
                            .toList()
                    : entered(turn, notation, faces);
            turn.happen(new DiceEvent.DiceRolled(turn.seat().id(), purpose, notation, rolls, notation.total(rolls)));
        }

        private Notation notation() {
            try {
                return Notation.parse(dice);
            } catch (IllegalArgumentException e) {
                throw new Refused("invalid", requireNonNull(e.getMessage()));
            }
        }

        private static List<Roll> entered(Turn turn, Notation notation, List<Integer> faces) {
            Rolls.requirePhysical(turn.table().hasPhysicalDice(turn.seat()));
            turn.require(
                    faces.size() == notation.count(),
                    "invalid",
                    "Enter " + Words.count(notation.count(), "face") + ".");
            Iterator<Integer> next = faces.iterator();
            return notation.terms().stream()
                    .map(Notation.Term::dice)
                    .map(dice -> Rolls.entered(
                            dice,
                            Stream.generate(next::next).limit(dice.count()).toList()))
                    .toList();
        }
    }

    private static Pending.Held awaitedOf(Turn turn) {
        Pending.Held held = turn.table().pending().held();
        if (held == null) {
            throw new Refused("not-now", "No roll is awaited.");
        }
        turn.requireControlOf(held.asked().actor());
        return held;
    }

    private static void supply(Turn turn, Pending.Held held, Roll roll) {
        if (held.secret()) {
            turn.keepSecret();
        }
        turn.happen(new DiceEvent.RollSupplied());
        new Rolls(turn, Game.command(held.command()), Copy.with(held.rolls(), roll), null).play();
        Pacing.moved(turn);
    }
}
