package dev.ritualist.session;

import java.util.ArrayList;
import dev.ritualist.table.Change;
import java.util.HashMap;
import dev.ritualist.protocol.Json;
import java.util.List;
import dev.ritualist.table.Log;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import dev.ritualist.table.Seat;
import dev.ritualist.protocol.ServerMessage;

/** One change, as each seat is told of it. Seats that read the same events share their encoding. */
final class Bulletin {
    /** An update with some readers' events and the parts that are open to all. */
    private record Edition(List<Map<String, Object>> events, String whole, String opening) {}

    private final Showing.News news = new Showing.News();
    private final List<Edition> editions = new ArrayList<>(2);
    private final Map<Object, Edition> byReaders = new HashMap<>(4);
    private final Map<Boolean, String> bySight = new HashMap<>(4);
    private final Change change;
    private final Sitting sitting;
    private final Showing before;
    private final Showing after;
    private final boolean personal;

    Bulletin(Showing before, Change change, Sitting sitting) {
        this.change = change;
        this.sitting = sitting;
        this.before = before;
        this.after = before.next(sitting, news);
        this.personal = change.isPersonal();
    }

    Showing showing() {
        return after;
    }

    String to(String seat) {
        boolean gm = seat.equals(Seat.GM);
        Edition edition = byReaders.computeIfAbsent(personal ? seat : gm, unused -> edition(seat));
        Draft draft = new Draft(edition.opening);
        Map<String, @Nullable Object> sighted = gm ? news.gm() : news.players();
        if (!sighted.isEmpty()) {
            draft.parts(bySight.computeIfAbsent(gm, unused -> sitting.codec().write(sighted)));
        }
        after.hand(seat).addChanges(before.hand(seat), draft, sitting.codec());
        if (draft.isAddedTo()) {
            return draft.text();
        }
        boolean seen = seat.equals(change.by().seat()) || !edition.events.isEmpty() || !news.open().isEmpty();
        return seen ? edition.whole : Json.write(new ServerMessage.Update(change.seq(), null, List.of(), Map.of()));
    }

    private Edition edition(String seat) {
        List<Map<String, Object>> events = Log.read(change, sitting.table(), seat);
        for (Edition edition : editions) {
            if (edition.events.equals(events)) {
                return edition;
            }
        }
        String whole = sitting.codec().write(new ServerMessage.Update(change.seq(), change.by(), events, news.open()));
        Edition edition = new Edition(events, whole, Draft.opening(whole));
        editions.add(edition);
        return edition;
    }
}
