package dev.ritualist.table;

import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import java.util.List;

/** What comes of reserving moves. */
public sealed interface ProposalEvent extends TableEvent {
    record MovesReserved(String actor, boolean reserved) implements ProposalEvent {
        @Override
        public Table evolve(Table table) {
            List<String> orders = table.seating().ordersOf(actor).orders();
            return table.with(table.seating().with(actor, new Seating.Orders(orders, reserved)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(actor)
                    + (reserved ? " wants to be asked" : " no longer needs to be asked")
                    + " before anyone makes a risky move in a ritual that they lead.");
        }
    }

    record Proposed(Pending.Proposal proposal) implements ProposalEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.pending().with(proposal));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(proposal.actor()) + " asks for " + reader.name(proposal.leader())
                            + "'s go-ahead: " + proposal.label() + ".")
                    .with("actor", proposal.actor());
        }
    }

    record Agreed(Pending.Proposal proposal) implements ProposalEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.pending().without(proposal));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(proposal.leader()) + " gives " + reader.name(proposal.actor())
                            + " the go-ahead.")
                    .with("actor", proposal.leader());
        }
    }

    record Declined(Pending.Proposal proposal) implements ProposalEvent {
        @Override
        public Table evolve(Table table) {
            Pending.Proposal declined = new Pending.Proposal(
                    proposal.window(), proposal.actor(), proposal.command(), proposal.label(), proposal.leader(), true);
            return table.with(table.pending().without(proposal).with(declined));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(proposal.leader()) + " says no to " + reader.name(proposal.actor()) + ": "
                            + proposal.label() + ".")
                    .with("actor", proposal.leader());
        }
    }
}
