package dev.ritualist.table;

import java.util.Optional;

/** Commands that reach back into the journal. */
public sealed interface HistoryCommand extends TableCommand {
    record Rewind(long toSeq) implements HistoryCommand {
        @Override
        public Optional<Long> recalls(Table table) {
            return Optional.of(toSeq);
        }

        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            turn.restore(turn.recalled().table());
            turn.happen(new HistoryEvent.Rewound(toSeq, false));
        }
    }

    record Undo() implements HistoryCommand {
        @Override
        public Optional<Long> recalls(Table table) {
            return Optional.of(table.counters().lastMove() - 1);
        }

        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            if (turn.table().pending().held() != null) {
                new DiceCommand.CancelRoll().decide(turn);
                return;
            }
            turn.require(turn.table().counters().lastMove() > 1, "not-now", "There is nothing to undo.");
            Table past = turn.recalled().table();
            turn.restore(past);
            turn.happen(new HistoryEvent.Rewound(past.seq(), true));
        }
    }

    record Reveal(long seq) implements HistoryCommand {
        @Override
        public Optional<Long> recalls(Table table) {
            return Optional.of(seq);
        }

        @Override
        public void decide(Turn turn) {
            Change change = turn.recalled().change();
            turn.require(change.secret(), "not-now", "That line has no secret roll.");
            // A game's roll is made secret by the GM alone, whoever then enters it.
            boolean ownFreeRoll = change.events().get(0) instanceof DiceEvent.DiceRolled rolled
                    && rolled.seat().equals(turn.seat().id());
            if (!ownFreeRoll) {
                turn.requireGm();
            }
            turn.happen(new HistoryEvent.Revealed(seq, change.events()));
        }
    }
}
