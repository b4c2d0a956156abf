package dev.ritualist.table;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Happening;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes as one seat reads them. Updates, welcomes and history all come through here. */
public final class Log {
    /** An event as it is sent, with its facts as further fields. */
    public record Entry(String type, String text, List<Line.Fact> facts) {
        public @Nullable Object get(String fact) {
            return Copy.first(facts, one -> one.name().equals(fact))
                    .map(Line.Fact::value)
                    .orElse(null);
        }

        /** Whether it is of the table's own, such as talk, and so no rewind takes it back. */
        public boolean isTheTables() {
            return facts.contains(TABLES_OWN);
        }
    }

    private static final Line.Fact TABLES_OWN = new Line.Fact("table", true);
    private static final Line.Fact REPLAYABLE = new Line.Fact("replayable", true);
    private static final Line.Fact SECRET = new Line.Fact("secret", true);

    private Log() {}

    /** What is hidden goes by the table as it is now, so hiding DCs hides the old ones too. */
    public static List<Entry> read(Change change, Table table, String seat) {
        return read(change, reader(change, table, seat, table.sight(seat)));
    }

    public static Reader reader(Change change, Table table, String seat, Sight sight) {
        Seating seating = table.seating();
        return new Reader(seat, sight, change.showsRollsTo(seat), seating.names(), seating.seatNames());
    }

    public static List<Entry> read(Change change, Reader reader) {
        Origin.Via via = change.by().via();
        List<Line.Fact> stamp = new ArrayList<>(4);
        stamp.add(new Line.Fact("seq", change.seq()));
        stamp.add(new Line.Fact("at", change.at()));
        if (via != null) {
            stamp.add(new Line.Fact("via", via));
        }
        if (change.secret()) {
            stamp.add(SECRET);
        }
        List<Entry> entries = entries(change.events(), reader, stamp);
        if (via == Origin.Via.STANDING_ORDER && !entries.isEmpty()) {
            Entry first = entries.get(0);
            entries.set(0, new Entry(first.type, first.text + " (By standing order.)", first.facts));
        }
        return entries;
    }

    /** Each has the facts of the {@code stamp} after its own. */
    static List<Entry> entries(List<Happening> events, Reader reader, List<Line.Fact> stamp) {
        List<Entry> entries = new ArrayList<>(events.size());
        for (Happening event : events) {
            Line told = event.tell(reader);
            if (told.isShown()) {
                List<Line.Fact> facts = new ArrayList<>(told.facts().size() + 1 + stamp.size());
                facts.addAll(told.facts());
                if (!(event instanceof Event<?> move)) {
                    facts.add(TABLES_OWN);
                } else if (move.scene() == Event.Scene.CLOSES) {
                    facts.add(REPLAYABLE);
                }
                facts.addAll(stamp);
                entries.add(new Entry(Vocabulary.nameOf(event.getClass()), told.text(), facts));
            }
        }
        return entries;
    }
}
