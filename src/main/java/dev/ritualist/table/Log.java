package dev.ritualist.table;

import dev.ritualist.rules.Event;
import dev.ritualist.rules.Happening;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Changes as one seat reads them. Updates, welcomes and history all come through here. */
public final class Log {
    private Log() {}

    /** What is hidden goes by the table as it is now, so hiding DCs hides the old ones too. */
    public static List<Map<String, Object>> read(Change change, Table table, String seat) {
        return read(change, reader(change, table, seat, table.sight(seat)));
    }

    public static Reader reader(Change change, Table table, String seat, Sight sight) {
        Seating seating = table.seating();
        return new Reader(seat, sight, change.showsRollsTo(seat), seating.names(), seating.seatNames());
    }

    public static List<Map<String, Object>> read(Change change, Reader reader) {
        List<Map<String, Object>> lines = lines(change.events(), reader);
        for (Map<String, Object> line : lines) {
            line.put("seq", change.seq());
            line.put("at", change.at());
            if (change.by().via() != null) {
                line.put("via", change.by().via());
            }
            if (change.secret()) {
                line.put("secret", true);
            }
        }
        if (change.by().via() == Origin.Via.STANDING_ORDER && !lines.isEmpty()) {
            lines.get(0).merge("text", " (By standing order.)", (text, mark) -> text.toString() + mark);
        }
        return lines;
    }

    static List<Map<String, Object>> lines(List<Happening> events, Reader reader) {
        List<Map<String, Object>> lines = new ArrayList<>(events.size());
        for (Happening event : events) {
            Line told = event.tell(reader);
            if (told.isShown()) {
                Map<String, Object> line = new LinkedHashMap<>();
                line.put("type", Vocabulary.nameOf(event.getClass()));
                line.put("text", told.text());
                for (Line.Fact fact : told.facts()) {
                    line.put(fact.name(), fact.value());
                }
                if (event instanceof Event<?> move) {
                    line.put("game", true);
                    if (move.scene() == Event.Scene.CLOSES) {
                        line.put("replayable", true);
                    }
                }
                lines.add(line);
            }
        }
        return lines;
    }
}
