package dev.ritualist.table;

import dev.ritualist.dice.Roll;
import dev.ritualist.dice.RollRequest;
import dev.ritualist.rules.Action;
import dev.ritualist.rules.Copy;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Game commands that were accepted but have yet to take effect. */
public record Pending(@Nullable Held held, List<Proposal> proposals) {
    static final Pending NOTHING = new Pending(null, List.of());

    /** A command that waits for a physical roll, with the rolls that it has had so far. */
    public record Held(Action command, boolean secret, List<Roll> rolls, RollRequest asked) {
        /** A player may take back their own move, until anything has been rolled for it. */
        boolean mayBeCancelledBy(String seat, Seating seating) {
            return seat.equals(Seat.GM)
                    || (rolls.isEmpty()
                            && !secret
                            && asked.actor().equals(Game.command(command).actor())
                            && seating.owns(seat, asked.actor()));
        }
    }

    /** A reserved move that waits for the leader's word, or that they turned down. It lapses with its window. */
    public record Proposal(long window, String actor, Action command, String label, String leader, boolean declined) {}

    boolean isNothing() {
        return held == null && proposals.isEmpty();
    }

    Stream<Proposal> proposals(long window) {
        return proposals.stream().filter(proposal -> proposal.window == window);
    }

    /** The one that the leader is asked about first. */
    Optional<Proposal> openProposal(long window) {
        return proposals.isEmpty()
                ? Optional.empty()
                : proposals(window).filter(proposal -> !proposal.declined).findFirst();
    }

    Pending holding(@Nullable Held held) {
        return new Pending(held, proposals);
    }

    Pending with(Proposal proposal) {
        return new Pending(held, Copy.with(proposals(proposal.window).toList(), proposal));
    }

    Pending without(Proposal proposal) {
        return new Pending(held, Copy.without(proposals, proposal));
    }
}
