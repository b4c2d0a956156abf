package dev.ritualist.table;

import dev.ritualist.rules.Refused;

/** Moves that a leader keeps for their own go-ahead. */
public sealed interface ProposalCommand extends TableCommand {
    record ReserveMoves(String actor, boolean reserved) implements ProposalCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireCharacter(actor);
            turn.requireControlOf(actor);
            turn.happen(new ProposalEvent.MovesReserved(actor, reserved));
        }
    }

    record GoAhead(String actor) implements ProposalCommand {
        @Override
        public void decide(Turn turn) {
            Pending.Proposal proposal = putTo(actor, turn);
            turn.happen(new ProposalEvent.Agreed(proposal));
            Moves.play(turn, Game.command(proposal.command()));
            Pacing.moved(turn);
        }
    }

    record Decline(String actor) implements ProposalCommand {
        @Override
        public void decide(Turn turn) {
            turn.happen(new ProposalEvent.Declined(putTo(actor, turn)));
        }
    }

    private static Pending.Proposal putTo(String leader, Turn turn) {
        turn.requireControlOf(leader);
        Table table = turn.table();
        return table.pending()
                .openProposal(table.window())
                .filter(proposal -> proposal.leader().equals(leader))
                .orElseThrow(() -> new Refused("not-now", "Nobody is waiting for that go-ahead."));
    }
}
