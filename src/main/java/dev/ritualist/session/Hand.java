package dev.ritualist.session;

import dev.ritualist.protocol.Codec;
import dev.ritualist.table.Menus;
import dev.ritualist.table.Seat;
import dev.ritualist.table.Seating;
import dev.ritualist.table.Table;
import dev.ritualist.table.View;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One seat's own parts, put together from cards so that the GM's can be made of the players'. */
record Hand(List<Cards> dealt, List<Cards> tools, Map<String, Seating.Orders> orders) {
    private static final byte[] CHOICES = Draft.heading(View.CHOICES);
    private static final byte[] BARRED = Draft.heading(View.BARRED);
    private static final byte[] TOOLS = Draft.heading(View.TOOLS);

    static Hand of(Table table, Menus<Cards> menus, String seat) {
        return new Hand(
                menus.of(seat),
                seat.equals(Seat.GM) ? menus.tools() : List.of(),
                table.seating().ordersFor(seat));
    }

    void addChanges(Hand before, Draft draft, Codec codec) {
        if (!dealt.equals(before.dealt)) {
            addIfChanged(draft, CHOICES, before.dealt, dealt, cards -> cards.choices);
            addIfChanged(draft, BARRED, before.dealt, dealt, cards -> cards.barred);
        }
        if (!tools.equals(before.tools)) {
            addIfChanged(draft, TOOLS, before.tools, tools, cards -> cards.choices);
        }
        if (!orders.equals(before.orders)) {
            draft.parts(codec.members(Map.of(View.ORDERS, orders)));
        }
    }

    private static void addIfChanged(
            Draft draft, byte[] heading, List<Cards> held, List<Cards> dealt, Function<Cards, byte[]> kind) {
        boolean same = true;
        for (int group = 0; same && group < Math.max(held.size(), dealt.size()); group++) {
            same = Arrays.equals(group(held, group, kind), group(dealt, group, kind));
        }
        if (!same) {
            draft.list(heading, dealt, kind);
        }
    }

    private static byte[] group(List<Cards> dealt, int place, Function<Cards, byte[]> kind) {
        return place < dealt.size() ? kind.apply(dealt.get(place)) : Cards.NONE;
    }
}
