package dev.ritualist.table;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.StandingOrder;
import dev.ritualist.rules.Waiting;
import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Optional;

/** Keeping the table moving. */
public sealed interface PaceCommand extends TableCommand {
    record MoveOn() implements PaceCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            Refusal.enforce(check(turn.table(), turn.table().game().waiting()));
            turn.happen(new PaceEvent.MovedOn());
            Pacing.passFor(turn, turn.table().game().waiting().passable());
            Pacing.moved(turn);
        }

        static Optional<Refusal> check(Table table, Waiting<?> waiting) {
            return Moves.awaitedRoll(table)
                    .or(() ->
                            Refusal.unless(!waiting.passable().isEmpty(), "not-now", () -> "Nobody is left to pass."));
        }
    }

    record PauseTimer(Boolean paused) implements PaceCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            Pace pace = turn.table().pace();
            Long pausedAt = pace.pausedAt();
            if (paused && pausedAt == null) {
                turn.happen(new PaceEvent.TimerPaused(turn.now()));
            } else if (!paused && pausedAt != null) {
                turn.happen(new PaceEvent.TimerPaused(null));
                if (pace.timer() != null) {
                    long deadline = pace.timer().deadline() + turn.now() - pausedAt;
                    turn.happen(
                            new PaceEvent.TimerSet(new Pace.Timer(pace.timer().window(), deadline)));
                }
            }
        }
    }

    record Resume() implements PaceCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            Pacing.moved(turn);
        }
    }

    record SetOrders(String actor, List<String> orders) implements PaceCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireCharacter(actor);
            turn.requireControlOf(actor);
            List<String> known = turn.table().game().manual().standingOrders().stream()
                    .map(StandingOrder::name)
                    .toList();
            turn.require(known.containsAll(orders), "invalid", "The standing orders are " + Words.list(known) + ".");
            turn.happen(new PaceEvent.OrdersSet(
                    actor, known.stream().filter(orders::contains).toList()));
        }
    }
}
