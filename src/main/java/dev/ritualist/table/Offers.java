package dev.ritualist.table;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What one seat may do now, and what it may not, and why. */
public record Offers(Choices choices, List<Barred> barred) {
    public record Barred(String action, String actor, String label, String code, String reason) {}

    /** {@code ofCharacter} gives the offers of each character that the seat may act for. */
    static Offers to(Table table, String seat, Function<String, Offers> ofCharacter) {
        Game game = table.game();
        List<Choice> choices = new ArrayList<>(answers(table, seat));
        List<Barred> barred = new ArrayList<>();
        for (String character : game.characters().keySet()) {
            if (table.seating().mayActFor(seat, character)) {
                Offers own = ofCharacter.apply(character);
                choices.addAll(own.choices.list());
                barred.addAll(own.barred);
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

    /** A character's moves are worded as for their player, even for the GM, who may only see more of the DCs. */
    static Offers of(Table table, String seat, String character) {
        Game game = table.game();
        Sight sight = Sight.players(table.sight(seat).seesDcs());
        List<Choice> choices = new ArrayList<>();
        List<Barred> barred = new ArrayList<>();
        for (Command<Object> move : game.system().moves(game.state(), character)) {
            Moves.check(table, seat, move)
                    .ifPresentOrElse(
                            why -> barred.add(barred(move, character, game, why)),
                            () -> choices.add(offer(table, seat, sight, move)));
        }
        return new Offers(new Choices(table.window(), choices), barred);
    }

    /** Those of these that the GM may send. */
    static List<Choice> legal(Table table, List<Command<Object>> commands) {
        return commands.stream()
                .filter(command -> Moves.check(table, Seat.GM, command).isEmpty())
                .map(command -> offer(table, Seat.GM, Sight.GM, command))
                .toList();
    }

    private static Choice offer(Table table, String seat, Sight sight, Command<Object> move) {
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
        if (held != null && held.mayBeCancelledBy(seat, table.seating())) {
            answers.add(Choice.of(new DiceCommand.CancelRoll(), "Take the action back"));
        }
        table.pending()
                .openProposal(table.window())
                .filter(proposal -> table.seating().mayActFor(seat, proposal.leader()))
                .ifPresent(proposal -> {
                    Command<Object> move = Game.command(proposal.command());
                    if (Moves.check(table, Seat.GM, move).isEmpty()) {
                        Choice theirs = offer(table, seat, table.sight(seat), move);
                        answers.add(Choice.of(new ProposalCommand.GoAhead(proposal.leader()), "Go ahead")
                                .withChance(theirs.chance())
                                .withStakes(theirs.stakes())
                                .withDetail(table.seating().name(proposal.actor()) + ": " + proposal.label()));
                    }
                    answers.add(Choice.of(new ProposalCommand.Decline(proposal.leader()), "Not now"));
                });
        return answers;
    }
}
