package dev.ritualist.table;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.rules.Waiting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What one seat may do now, and what it may not, and why. */
public record Offers(List<Choice> choices, List<Barred> barred) {
    private static final Choice MOVE_ON =
            Choice.of(new PaceCommand.MoveOn(), "Move on").withDetail("Everyone undecided passes");

    /** A run of one character's moves that are barred for one reason. */
    public record Barred(String actor, String code, String reason, List<Move> moves) {}

    public record Move(String action, String label) {}

    static Offers all(List<Offers> groups) {
        Offers all = new Offers(new ArrayList<>(), new ArrayList<>());
        for (Offers group : groups) {
            all.choices.addAll(group.choices);
            all.barred.addAll(group.barred);
        }
        return all;
    }

    /** The GM's own. */
    static List<Choice> ofGm(Table table, Waiting<Object> waiting) {
        Game game = table.game();
        List<Choice> choices = legal(table, game.system().gmMoves(game.state()));
        if (PaceCommand.MoveOn.check(table, waiting).isEmpty()) {
            choices.add(MOVE_ON);
        }
        return choices;
    }

    /** A character's moves are worded as for their player, even for the GM, who may only see more of the DCs. */
    static Offers of(Table table, String seat, Sight sight, String character) {
        Game game = table.game();
        List<Choice> choices = new ArrayList<>();
        List<Barred> barred = new ArrayList<>();
        for (Command<Object> move : game.system().moves(game.state(), character)) {
            Optional<Refusal> why = Moves.check(table, seat, move);
            if (why.isPresent()) {
                bar(
                        new Move(Vocabulary.nameOf(move.getClass()), move.label(game.state())),
                        character,
                        why.get(),
                        barred);
            } else {
                choices.add(offer(table, seat, sight, move));
            }
        }
        return new Offers(choices, barred);
    }

    /** Those of these that the GM may send. */
    static List<Choice> legal(Table table, List<Command<Object>> commands) {
        List<Choice> choices = new ArrayList<>();
        for (Command<Object> command : commands) {
            if (Moves.check(table, Seat.GM, command).isEmpty()) {
                choices.add(offer(table, Seat.GM, Sight.GM, command));
            }
        }
        return choices;
    }

    private static Choice offer(Table table, String seat, Sight sight, Command<Object> move) {
        Choice choice = move.offer(table.game().state(), sight);
        Choice seen = sight.seesDcs() ? choice : choice.withChance(null);
        Optional<String> leader = Moves.reservedBy(table, seat, move);
        return leader.isEmpty()
                ? seen
                : seen.withDetail("Asks " + table.seating().name(leader.get()) + " first");
    }

    private static void bar(Move move, String character, Refusal why, List<Barred> barred) {
        Barred run = barred.isEmpty() ? null : barred.get(barred.size() - 1);
        if (run == null || !run.reason.equals(why.message()) || !run.code.equals(why.code())) {
            run = new Barred(character, why.code(), why.message(), new ArrayList<>(4));
            barred.add(run);
        }
        run.moves.add(move);
    }

    /** The answers to what the table itself has asked. */
    static Offers answers(Table table, String seat) {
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
        return new Offers(answers, List.of());
    }
}
