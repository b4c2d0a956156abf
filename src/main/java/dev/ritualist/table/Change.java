package dev.ritualist.table;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Happening;
import dev.ritualist.rules.Keepsake;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One accepted command as the journal keeps it. {@code window} and {@code rolls} are the counters as it left them.
 *
 * @param secret whether only the GM and the sender see its rolls
 */
public record Change(
        long seq,
        long at,
        Origin by,
        long window,
        long rolls,
        boolean secret,
        @Nullable Thrown thrown,
        List<Happening> events) {
    public boolean showsRollsTo(String seat) {
        return !secret || seat.equals(Seat.GM) || seat.equals(by.seat());
    }

    boolean movesGame() {
        return has(Event.class::isInstance);
    }

    public Optional<Long> rewindsTo() {
        return events.get(0) instanceof HistoryEvent.Rewound rewound ? Optional.of(rewound.toSeq()) : Optional.empty();
    }

    public static Set<Long> rewoundTo(List<Change> changes) {
        return changes.stream().flatMap(change -> change.rewindsTo().stream()).collect(Collectors.toSet());
    }

    /** The same, without the talk that this seat was not party to. */
    public Change knownTo(String seat) {
        boolean known = !has(event -> event instanceof TalkEvent talk && !talk.reaches(seat));
        return known
                ? this
                : new Change(seq, at, Origin.NOBODY, window, rolls, secret, null, List.of(new TalkEvent.Withheld()));
    }

    /** What a sample session opens with is not the GM's own. */
    public List<Keepsake> keepsakes() {
        List<Keepsake> kept = new ArrayList<>(0);
        for (Happening event : events) {
            if (seq > 1 && event instanceof Event<?> game) {
                game.keepsake().ifPresent(kept::add);
            }
        }
        return kept;
    }

    private boolean has(Predicate<Happening> such) {
        return Copy.first(events, such).isPresent();
    }
}
