package dev.ritualist.session;

import static java.util.Objects.requireNonNull;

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

    private record Shown(Object source, Map<String, Object> players, Map<String, Object> gm) {
        static Shown of(Panel panel, Sight players) {
            Map<String, Object> gm = panel.parts().apply(Sight.GM);
            return new Shown(panel.source(), panel.bySight() ? panel.parts().apply(players) : gm, gm);
        }
    }

    private final Table table;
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
        View view = new View(table);
        players = view.sight(Seat.SPECTATOR);
        menus = view.menus((offers, window) -> new Cards(offers, window, codec), before == null ? null : before.menus);
        List<Panel> panels = view.panels();
        shown = new ArrayList<>(panels.size() + 1);
        for (Panel panel : panels) {
            show(panel, before, news);
        }
        show(invites(sitting), before, news);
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
        return seat.equals(Seat.GM) ? Sight.GM : players;
    }

    Hand hand(String seat) {
        Hand hand = hands.get(seat);
        if (hand == null) {
            hand = Hand.of(table, menus, seat);
            hands.put(seat, hand);
        }
        return hand;
    }

    private void show(Panel panel, @Nullable Showing before, News news) {
        Shown old = before == null ? null : before.shown.get(shown.size());
        if (before != null
                && before.players.equals(players)
                && requireNonNull(old).source.equals(panel.source())) {
            shown.add(old);
            return;
        }
        Shown made = Shown.of(panel, players);
        shown.add(made);
        if (old != null && panel.bySight()) {
            View.compare(old.players, made.players, news.players);
            View.compare(old.gm, made.gm, news.gm);
        } else if (old != null) {
            View.compare(old.gm, made.gm, news.open);
        }
    }

    private static Panel invites(Sitting sitting) {
        return Panel.bySight(
                sitting.table().setup(),
                (setup, sight) -> sight.gm() ? Map.of("invites", sitting.invites()) : Map.of());
    }
}
