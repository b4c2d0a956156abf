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
            addIfChanged(draft, CHOICES, choices(before.dealt), choices(dealt));
            addIfChanged(draft, BARRED, barred(before.dealt), barred(dealt));
        }
        if (!tools.equals(before.tools)) {
            addIfChanged(draft, TOOLS, choices(before.tools), choices(tools));
        }
        if (!orders.equals(before.orders)) {
            draft.parts(codec.members(Map.of(View.ORDERS, orders)));
        }
    }

    private static void addIfChanged(Draft draft, byte[] heading, List<byte[]> before, List<byte[]> after) {
        boolean same = before.size() == after.size();
        for (int group = 0; same && group < after.size(); group++) {
            same = Arrays.equals(before.get(group), after.get(group));
        }
        if (!same) {
            draft.list(heading, after);
        }
    }

    private static List<byte[]> choices(List<Cards> dealt) {
        return groups(dealt, true);
    }

    private static List<byte[]> barred(List<Cards> dealt) {
        return groups(dealt, false);
    }

    private static List<byte[]> groups(List<Cards> dealt, boolean legal) {
        List<byte[]> groups = new ArrayList<>(dealt.size());
        for (Cards cards : dealt) {
            byte[] group = legal ? cards.choices : cards.barred;
            if (group.length > 0) {
                groups.add(group);
            }
        }
        return groups;
    }
}
