package dev.ritualist.session;

import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.ServerMessage;
import dev.ritualist.table.Change;
import dev.ritualist.table.Log;
import dev.ritualist.table.Seat;
import dev.ritualist.table.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One table as its watchers see it. What an audience shares is encoded once, and each seat's own parts are added. */
final class Showing {
    private final Sitting sitting;
    private final View view;

    Showing(Sitting sitting) {
        this.sitting = sitting;
        this.view = new View(sitting.table());
    }

    Map<String, Object> view(String seat) {
        Map<String, Object> parts = view.whole(seat);
        if (seat.equals(Seat.GM)) {
            parts.put("invites", sitting.invites());
        }
        return parts;
    }

    /** Gives each seat's update for the change that led here from {@code before}. */
    Function<String, String> updates(Showing before, Change change) {
        Map<Object, Shared> byAudience = new HashMap<>(4);
        boolean personal = change.isPersonal();
        return seat -> {
            Shared shared = byAudience.computeIfAbsent(
                    personal ? seat : seat.equals(Seat.GM), unused -> new Shared(before, change, seat));
            return shared.with(
                    View.changes(before.view.own(seat), view.own(seat)),
                    seat.equals(change.by().seat()));
        };
    }

    /** What one audience is told of a change. */
    private final class Shared {
        private final Change change;
        private final List<Map<String, Object>> events;
        private final Map<String, @Nullable Object> parts;
        private final String text;

        Shared(Showing before, Change change, String seat) {
            this.change = change;
            events = Log.read(change, sitting.table(), seat);
            parts = View.changes(before.view.shared(seat), view.shared(seat));
            if (seat.equals(Seat.GM) && !sitting.invites().equals(before.sitting.invites())) {
                parts.put("invites", sitting.invites());
            }
            text = sitting.codec().write(new ServerMessage.Update(change.seq(), change.by(), events, parts));
        }

        String with(Map<String, @Nullable Object> own, boolean sender) {
            if (!own.isEmpty()) {
                // An update ends with its view, so the seat's parts go in before the two closing braces.
                String more = sitting.codec().write(own);
                return new StringBuilder(text.length() + more.length())
                        .append(text, 0, text.length() - 2)
                        .append(parts.isEmpty() ? "" : ",")
                        .append(more, 1, more.length())
                        .append('}')
                        .toString();
            }
            boolean seen = sender || !events.isEmpty() || !parts.isEmpty();
            return seen ? text : Json.write(new ServerMessage.Update(change.seq(), null, events, parts));
        }
    }
}
