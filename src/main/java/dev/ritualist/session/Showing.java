package dev.ritualist.session;

import static java.util.Objects.requireNonNullElseGet;

import dev.ritualist.protocol.Codec;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Panel;
import dev.ritualist.rules.Sight;
import dev.ritualist.table.Menus;
import dev.ritualist.table.Seat;
import dev.ritualist.table.Table;
import dev.ritualist.table.View;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One table as its watchers see it. Whatever is made from the same source as before is taken over, not made again. */
final class Showing {
    /** The parts that changed: for everyone, and then for one audience. */
    record News(
            Map<String, @Nullable Object> open,
            Map<String, @Nullable Object> players,
            Map<String, @Nullable Object> gm) {
        News() {
            this(new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
        }
    }

    private record Parts(Map<String, Object> players, Map<String, Object> gm) {
        static Parts of(Panel.Group<?> group, Sight players) {
            Map<String, Object> gm = group.parts(Sight.GM);
            return new Parts(group.bySight() ? group.parts(players) : gm, gm);
        }
    }

    private final Table table;
    private final View view;
    private final Sight players;

    private final Menus<Cards> menus;

    private final List<Panel> panels;

    /** Only a group that has just changed keeps its parts. The others' would be much of a session's memory. */
    private final @Nullable Parts[] fresh;

    private final Map<String, Hand> hands = new HashMap<>();

    Showing(Sitting sitting) {
        this(sitting, null, new News());
    }

    private Showing(Sitting sitting, @Nullable Showing before, News news) {
        table = sitting.table();
        Codec codec = sitting.codec();
        view = new View(table);
        players = view.sight(Seat.SPECTATOR);
        menus = view.menus((offers, window) -> new Cards(offers, window, codec), before == null ? null : before.menus);
        panels = Copy.with(view.panels(), invites(sitting));
        fresh = new Parts[panels.size()];
        for (int place = 0; before != null && place < fresh.length; place++) {
            show(place, before, news);
        }
    }

    static Map<String, Object> whole(Sitting sitting, String seat) {
        Map<String, Object> parts = new View(sitting.table()).whole(seat);
        parts.putAll(invites(sitting).parts(sitting.table().sight(seat)));
        return parts;
    }

    /** The showing of a later table. What differs is added to {@code news}. */
    Showing next(Sitting sitting, News news) {
        return sitting.table().looksLike(table) ? this : new Showing(sitting, this, news);
    }

    Sight sight(String seat) {
        return view.sight(seat);
    }

    Hand hand(String seat) {
        Hand hand = hands.get(seat);
        if (hand == null) {
            hand = Hand.of(table, menus, seat);
            hands.put(seat, hand);
        }
        return hand;
    }

    private void show(int place, Showing before, News news) {
        Panel old = before.panels.get(place);
        Panel panel = panels.get(place);
        if (panel instanceof Panel.Part part && !part.equals(old)) {
            news.open.put(part.name(), part.value());
        } else if (panel instanceof Panel.Group<?> group
                && old instanceof Panel.Group<?> earlier
                && !(before.players.equals(players) && Objects.equals(earlier.source(), group.source()))) {
            Parts was = requireNonNullElseGet(before.fresh[place], () -> Parts.of(earlier, before.players));
            Parts now = Parts.of(group, players);
            if (group.bySight()) {
                View.compare(was.players, now.players, news.players);
                View.compare(was.gm, now.gm, news.gm);
            } else {
                View.compare(was.gm, now.gm, news.open);
            }
            fresh[place] = now;
        }
    }

    private static Panel invites(Sitting sitting) {
        Sitting.Vault vault = sitting.vault();
        return Panel.bySight(
                sitting.table().setup(),
                (setup, sight) -> sight.gm() ? Map.of("invites", vault.invites(setup)) : Map.of());
    }
}
