package dev.ritualist.table;

import dev.ritualist.rules.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Table talk. */
public sealed interface TalkCommand extends TableCommand {
    int LONGEST = 2000;

    record Say(String text, @Nullable String to) implements TalkCommand {
        @Override
        public void decide(Turn turn) {
            Refusal.enforce(Refusal.badText(text, LONGEST, "A line of talk"));
            String hearer = to == null ? null : turn.table().seating().seat(to).id();
            turn.happen(new TalkEvent.Said(turn.seat().id(), text, hearer));
        }
    }

    record Note(String text) implements TalkCommand {
        @Override
        public void decide(Turn turn) {
            Refusal.enforce(Refusal.badText(text, LONGEST, "A note"));
            turn.happen(new TalkEvent.Noted(turn.seat().id(), text));
        }
    }

    record Nudge(@Nullable String seat) implements TalkCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            Seating seating = turn.table().seating();
            List<String> seats = seat != null
                    ? List.of(seating.seat(seat).id())
                    : Awaiting.of(turn.table()).characters().stream()
                            .map(seating::playerOf)
                            .filter(player -> player.isPerson() && !player.isGm())
                            .map(Seat::id)
                            .distinct()
                            .toList();
            turn.require(!seats.isEmpty(), "not-now", "The table is not waiting for any player.");
            turn.happen(new TalkEvent.Nudged(seats));
        }
    }
}
