package dev.ritualist.session;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.ritualist.protocol.ServerMessage;
import dev.ritualist.table.Change;
import dev.ritualist.table.Log;
import dev.ritualist.table.Seat;
import dev.ritualist.table.View;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One table as its watchers see it. Each audience's parts are projected and encoded once, whoever asks first. */
final class Showing {
    private final Sitting sitting;
    private final Map<Boolean, Map<String, Object>> sharedByGm = new HashMap<>(4);
    private final Map<String, Map<String, Object>> ownBySeat = new HashMap<>();

    Showing(Sitting sitting) {
        this.sitting = sitting;
    }

    Map<String, Object> view(String seat) {
        Map<String, Object> view = new LinkedHashMap<>(shared(seat));
        view.putAll(own(seat));
        return view;
    }

    /** Gives each seat's update for the change that led here from {@code before}. */
    Function<String, String> updates(Showing before, Change change) {
        Map<Boolean, Map<String, @Nullable Object>> sharedChanges = new HashMap<>(4);
        Map<Object, Optional<RawValue>> logs = new HashMap<>(4);
        return seat -> {
            boolean gm = seat.equals(Seat.GM);
            Optional<RawValue> events =
                    logs.computeIfAbsent(change.isPersonal() ? seat : gm, unused -> log(change, seat));
            Map<String, @Nullable Object> view = new LinkedHashMap<>(sharedChanges.computeIfAbsent(
                    gm, unused -> encoded(View.changes(before.shared(seat), shared(seat)))));
            view.putAll(View.changes(before.own(seat), own(seat)));
            boolean seen = events.isPresent()
                    || !view.isEmpty()
                    || seat.equals(change.by().seat());
            return sitting.codec()
                    .write(new ServerMessage.Update(
                            change.seq(),
                            seen ? change.by() : null,
                            events.isPresent() ? events.get() : List.of(),
                            view));
        };
    }

    private Optional<RawValue> log(Change change, String seat) {
        return Optional.of(Log.read(change, sitting.table(), seat))
                .filter(lines -> !lines.isEmpty())
                .map(this::raw);
    }

    private Map<String, @Nullable Object> encoded(Map<String, @Nullable Object> parts) {
        parts.replaceAll((name, part) -> part == null ? null : raw(part));
        return parts;
    }

    private RawValue raw(Object value) {
        return new RawValue(sitting.codec().write(value));
    }

    private Map<String, Object> shared(String seat) {
        return sharedByGm.computeIfAbsent(seat.equals(Seat.GM), gm -> {
            Map<String, Object> parts =
                    View.shared(sitting.table(), sitting.table().sight(seat));
            if (gm) {
                parts.put("invites", sitting.invites());
            }
            return parts;
        });
    }

    private Map<String, Object> own(String seat) {
        return ownBySeat.computeIfAbsent(seat, unused -> View.own(sitting.table(), seat));
    }
}
