package dev.ritualist.table;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import java.util.List;
import java.util.Optional;

/** How a game's command gets through the table: whose it is, whether it is in time, and whose word it needs. */
final class Moves {
    private Moves() {}

    static void submit(Turn turn, Command<Object> command) {
        String actor = command.actor();
        if (actor == null) {
            turn.requireGm();
        } else {
            turn.requireControlOf(actor);
        }
        Table table = turn.table();
        Seat seat = turn.seat();

        if (!turn.isTimely()) {
            throw new Refused("too-late", command.tooLate(table.game().state()));
        }
        Refusal.enforce(check(table, seat.id(), command));
        List<Integer> faces = turn.submission().faces();
        Optional<String> leader = reservedBy(table, seat.id(), command);
        if (actor != null && leader.isPresent()) {
            turn.require(faces == null, "invalid", "That needs the leader's go-ahead, so roll only once you have it.");
            String label = command.label(table.game().state());
            turn.happen(new ProposalEvent.Proposed(
                    new Pending.Proposal(table.window(), actor, command, label, leader.get(), false)));
        } else {
            new Rolls(turn, command, List.of(), faces).play();
        }
        Pacing.moved(turn);
    }

    /** Plays a command that the table itself has called for. */
    static void play(Turn turn, Command<Object> command) {
        Refusal.enforce(check(turn.table(), Seat.GM, command));
        new Rolls(turn, command, List.of(), null).play();
    }

    /** Why a seat may not make a move that is its to make. It decides both what is offered and what is accepted. */
    static Optional<Refusal> check(Table table, String seat, Command<Object> command) {
        if (table.pending().held() != null) {
            return awaitedRoll(table);
        }
        Optional<Refusal> why = command.check(table.game().state());
        return why.isPresent() ? why : alreadyProposed(table, seat, command);
    }

    static Optional<Refusal> awaitedRoll(Table table) {
        Pending.Held held = table.pending().held();
        return held == null
                ? Optional.empty()
                : Refusal.of(
                        "awaiting-roll",
                        table.seating().name(held.asked().actor()) + " must first roll "
                                + held.asked().dice() + " for " + held.asked().purpose() + ".");
    }

    /** The leader whose go-ahead this seat needs for the move. */
    static Optional<String> reservedBy(Table table, String seat, Command<Object> command) {
        Seating seating = table.seating();
        if (!seating.anyReserves()) {
            return Optional.empty();
        }
        return command.reservableBy(table.game().state())
                .filter(leader -> seating.ordersOf(leader).reserved() && !seating.mayActFor(seat, leader));
    }

    private static Optional<Refusal> alreadyProposed(Table table, String seat, Command<Object> command) {
        if (table.pending().proposals().isEmpty()
                || reservedBy(table, seat, command).isEmpty()) {
            return Optional.empty();
        }
        return table.pending()
                .proposals(table.window())
                .filter(asked -> asked.actor().equals(command.actor())
                        && asked.command().getClass().equals(command.getClass()))
                .findFirst()
                .map(asked -> new Refusal(
                        "reserved",
                        table.seating().name(asked.leader())
                                + (asked.declined() ? " has said no to that for now." : " has yet to answer.")));
    }
}
