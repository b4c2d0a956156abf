package dev.ritualist.session;

import dev.ritualist.journal.Pass;
import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Encoded;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.ServerMessage;
import dev.ritualist.table.Change;
import dev.ritualist.table.Seat;
import dev.ritualist.table.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sockets that watch a session, and what they were last shown. */
final class Audience {
    private final Map<Link, Pass> watchers = new LinkedHashMap<>();
    private @Nullable Showing shown;
    private ServerMessage.Presence announced = new ServerMessage.Presence(List.of(), 0);

    /** Adds a watcher and gives their whole view. */
    Map<String, Object> admit(Link link, Pass pass, Sitting sitting) {
        Map<String, Object> view = Showing.whole(sitting, pass.holder());
        watchers.put(link, pass);
        return view;
    }

    void dismiss(Link link) {
        watchers.remove(link);
    }

    /** Every watcher's update, or their closing if the change shuts them out. If it throws, nothing has changed. */
    List<Delivery.Parcel> update(Sitting before, Change change, Sitting after) {
        if (watchers.isEmpty()) {
            // A table that cannot be shown must not be stored.
            var unused = new View(after.table()).shared(Seat.GM);
            shown = null;
            return List.of();
        }
        Bulletin bulletin = new Bulletin(shown == null ? new Showing(before) : shown, change, after);
        List<Delivery.Parcel> parcels = new ArrayList<>(watchers.size());
        watchers.forEach((link, pass) -> parcels.add(
                after.admits(pass)
                        ? Delivery.Parcel.of(link, bulletin.to(pass.holder()))
                        : Delivery.Parcel.closing(link, Closing.NO_SEAT)));
        shown = bulletin.showing();
        return parcels;
    }

    /** Who is online: for everyone if that has changed, and otherwise only for a newcomer. */
    List<Delivery.Parcel> presence(@Nullable Link newcomer) {
        List<String> seats = watchers.values().stream().map(Pass::holder).toList();
        ServerMessage.Presence now = new ServerMessage.Presence(
                seats.stream()
                        .filter(seat -> !seat.equals(Seat.SPECTATOR))
                        .distinct()
                        .sorted()
                        .toList(),
                Collections.frequency(seats, Seat.SPECTATOR));
        // Only the GM hears of each spectator, or a crowd's arrival would cost its square.
        boolean forAll = !now.online().equals(announced.online());
        boolean forGm = !now.equals(announced);
        announced = now;
        Encoded text = Encoded.of(Json.write(now));
        return watchers.entrySet().stream()
                .filter(watcher -> forAll
                        || watcher.getKey().equals(newcomer)
                        || (forGm && watcher.getValue().holder().equals(Seat.GM)))
                .map(watcher -> Delivery.Parcel.of(watcher.getKey(), text))
                .toList();
    }

    List<Delivery.Parcel> close(Closing why) {
        List<Delivery.Parcel> parcels = watchers.keySet().stream()
                .map(link -> Delivery.Parcel.closing(link, why))
                .toList();
        watchers.clear();
        return parcels;
    }

    /** The next update works out afresh what they were shown, which must be done if the last one never reached them. */
    void forgetShown() {
        shown = null;
    }

    boolean isOnline(String seat) {
        return announced.online().contains(seat);
    }

    boolean isEmpty() {
        return watchers.isEmpty();
    }
}
