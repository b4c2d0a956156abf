package dev.ritualist.table;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** What one seat may do now, and what it may not, and why. */
public record Offers(Choices choices, List<Barred> barred) {
    public record Barred(String action, String actor, String label, String code, String reason) {}

    public static Offers to(Table table, String seat) {
        Game game = table.game();
        List<Choice> choices = new ArrayList<>(answers(table, seat));
        List<Barred> barred = new ArrayList<>();
        for (String character : game.characters().keySet()) {
            if (table.seating().mayActFor(seat, character)) {
                for (Command<Object> move : game.system().moves(game.state(), character)) {
                    Moves.check(table, seat, move)
                            .ifPresentOrElse(
                                    why -> barred.add(barred(move, character, game, why)),
                                    () -> choices.add(offer(table, seat, move)));
                }
            }
        }
        if (seat.equals(Seat.GM)) {
            choices.addAll(legal(table, game.system().gmMoves(game.state())));
            if (PaceCommand.MoveOn.check(table).isEmpty()) {
                choices.add(Choice.of(new PaceCommand.MoveOn(), "Move on").withDetail("Everyone undecided passes"));
            }
        }
        return new Offers(choices.isEmpty() ? Choices.NONE : new Choices(table.window(), choices), barred);
    }

    /** Those of these that the GM may send. */
    static List<Choice> legal(Table table, List<Command<Object>> commands) {
        return commands.stream()
                .filter(command -> Moves.check(table, Seat.GM, command).isEmpty())
                .map(command -> offer(table, Seat.GM, command))
                .toList();
    }

    private static Choice offer(Table table, String seat, Command<Object> move) {
        Sight sight = table.sight(seat);
        Choice choice = move.offer(table.game().state(), sight);
        Choice seen = sight.seesDcs() ? choice : choice.withChance(null);
        return Moves.reservedBy(table, seat, move)
                .map(leader -> seen.withDetail("Asks " + table.seating().name(leader) + " first"))
                .orElse(seen);
    }

    private static Barred barred(Command<Object> move, String character, Game game, Refusal why) {
        return new Barred(
                Vocabulary.nameOf(move.getClass()), character, move.label(game.state()), why.code(), why.message());
    }

    /** The answers to what the table itself has asked. */
    private static List<Choice> answers(Table table, String seat) {
        List<Choice> answers = new ArrayList<>();
        Pending.Held held = table.pending().held();
        if (held != null && table.seating().mayActFor(seat, held.asked().actor())) {
            answers.add(Choice.of(new DiceCommand.RollForMe(held.asked().actor()), "Let Ritualist roll"));
        }
        if (held != null && seat.equals(Seat.GM)) {
            answers.add(Choice.of(new DiceCommand.CancelRoll(), "Take the action back"));
        }
        table.pending()
                .openProposal(table.window())
                .filter(proposal -> table.seating().mayActFor(seat, proposal.leader()))
                .ifPresent(proposal -> {
                    Command<Object> move = Game.command(proposal.command());
                    if (Moves.check(table, Seat.GM, move).isEmpty()) {
                        Choice theirs = offer(table, seat, move);
                        answers.add(Choice.of(new ProposalCommand.GoAhead(proposal.leader()), "Go ahead")
                                .withChance(theirs.chance())
                                .withDetail(table.seating().name(proposal.actor()) + ": " + proposal.label()));
                    }
                    answers.add(Choice.of(new ProposalCommand.Decline(proposal.leader()), "Not now"));
                });
        return answers;
    }
}
