package dev.ritualist.table;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Command;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules of timers and halts, which look at the table after every change. */
final class Pacing {
    private static final int MOST_AUTOMATIC = 500;

    /** What the timer submits when it runs out. */
    record TimeUp() implements TableCommand {
        @Override
        public void decide(Turn turn) {
            List<String> late = timed(turn.table());
            turn.happen(new PaceEvent.TimeRanOut(late));
            stopTimer(turn);
            passFor(turn, late);
        }
    }

    private Pacing() {}

    /** A person's move ends a halt. */
    static void moved(Turn turn) {
        if (turn.table().pace().halt() != null
                && turn.by().via() == null
                && turn.seat().isPerson()) {
            turn.happen(new PaceEvent.Halted(null));
        }
    }

    static void settle(Turn turn) {
        if (turn.by().via() != null && turn.table().counters().automatic() + 1 >= MOST_AUTOMATIC) {
            turn.happen(new PaceEvent.Halted(Pace.Halt.RUNAWAY));
        }
        Table table = turn.table();
        Pace pace = table.pace();
        long length = HouseRules.timerMillis(table.setup().settings());
        if (length == 0
                || pace.halt() != null
                || table.pending().held() != null
                || timed(table).isEmpty()) {
            stopTimer(turn);
        } else if (pace.timer() == null || pace.timer().window() != table.window()) {
            long start = requireNonNullElse(pace.pausedAt(), turn.now());
            turn.happen(new PaceEvent.TimerSet(new Pace.Timer(table.window(), start + length)));
        }
    }

    static void stopTimer(Turn turn) {
        if (turn.table().pace().timer() != null) {
            turn.happen(new PaceEvent.TimerSet(null));
        }
    }

    /** Plays each one's harmless default, for as long as the window stays the same. */
    static void passFor(Turn turn, List<String> characters) {
        long window = turn.table().window();
        for (String character : characters) {
            Table table = turn.table();
            if (table.window() == window && table.pending().held() == null) {
                harmless(table, character).ifPresent(harmless -> Moves.play(turn, harmless));
            }
        }
    }

    static Optional<Command<Object>> harmless(Table table, String character) {
        return table.game().waiting().awaited().stream()
                .filter(awaited -> awaited.character().equals(character))
                .flatMap(awaited -> Stream.ofNullable(awaited.harmless()))
                .findFirst();
    }

    /** Bots wait for people, so their own time starts only when the people's is over. */
    private static List<String> timed(Table table) {
        Map<Seat.Kind, List<String>> byKind = table.game().waiting().passable().stream()
                .collect(
                        Collectors.groupingBy(id -> table.seating().playerOf(id).kind()));
        return byKind.getOrDefault(Seat.Kind.PERSON, byKind.getOrDefault(Seat.Kind.BOT, List.of()));
    }
}
