package dev.ritualist.session;

import dev.ritualist.protocol.Codec;
import dev.ritualist.table.Menus;
import dev.ritualist.table.Seat;
import dev.ritualist.table.Seating;
import dev.ritualist.table.Table;
import dev.ritualist.table.View;
import java.util.ArrayList;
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
        List<byte[]> before = groups(held, kind);
        List<byte[]> after = groups(dealt, kind);
        boolean same = before.size() == after.size();
        for (int group = 0; same && group < after.size(); group++) {
            same = Arrays.equals(before.get(group), after.get(group));
        }
        if (!same) {
            draft.list(heading, after);
        }
    }

    private static List<byte[]> groups(List<Cards> dealt, Function<Cards, byte[]> kind) {
        List<byte[]> groups = new ArrayList<>(dealt.size());
        for (Cards cards : dealt) {
            byte[] group = kind.apply(cards);
            if (group.length > 0) {
                groups.add(group);
            }
        }
        return groups;
    }
}
