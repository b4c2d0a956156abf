package dev.ritualist.session;

import dev.ritualist.protocol.Codec;
import dev.ritualist.rules.Panel;
import dev.ritualist.rules.Sight;
import dev.ritualist.table.Menus;
import dev.ritualist.table.Seat;
import dev.ritualist.table.Table;
import dev.ritualist.table.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        static Parts of(Panel panel, Sight players) {
            Map<String, Object> gm = panel.parts().apply(Sight.GM);
            return new Parts(panel.bySight() ? panel.parts().apply(players) : gm, gm);
        }
    }

    /** Only a panel that has just changed keeps its parts. The others' would be much of a session's memory. */
    private record Shown(Panel panel, @Nullable Parts parts) {}

    private final Table table;
    private final View view;
    private final Sight players;

    private final Menus<Cards> menus;

    private final List<Shown> shown;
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
        List<Panel> panels = new ArrayList<>(view.panels());
        panels.add(invites(sitting));
        shown = new ArrayList<>(panels.size());
        for (Panel panel : panels) {
            shown.add(before == null ? new Shown(panel, null) : show(panel, before, news));
        }
    }

    static Map<String, Object> whole(Sitting sitting, String seat) {
        Map<String, Object> parts = new View(sitting.table()).whole(seat);
        parts.putAll(invites(sitting).parts().apply(sitting.table().sight(seat)));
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

    private Shown show(Panel panel, Showing before, News news) {
        Shown old = before.shown.get(shown.size());
        if (before.players.equals(players) && old.panel.source().equals(panel.source())) {
            return old.parts == null ? old : new Shown(panel, null);
        }
        Parts was = old.parts == null ? Parts.of(old.panel, before.players) : old.parts;
        Parts now = Parts.of(panel, players);
        if (panel.bySight()) {
            View.compare(was.players, now.players, news.players);
            View.compare(was.gm, now.gm, news.gm);
        } else {
            View.compare(was.gm, now.gm, news.open);
        }
        return new Shown(panel, now);
    }

    private static Panel invites(Sitting sitting) {
        Sitting.Vault vault = sitting.vault();
        return Panel.bySight(
                sitting.table().setup(),
                (setup, sight) -> sight.gm() ? Map.of("invites", vault.invites(setup)) : Map.of());
    }
}
