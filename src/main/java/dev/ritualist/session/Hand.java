package dev.ritualist.session;

import dev.ritualist.protocol.Codec;
import dev.ritualist.table.Menus;
import dev.ritualist.table.Seat;
import dev.ritualist.table.Seating;
import dev.ritualist.table.Table;
import dev.ritualist.table.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One seat's own parts, put together from cards so that the GM's can be made of the players'. */
record Hand(
        long window,
        List<String> choices,
        List<String> barred,
        List<String> tools,
        Map<String, Seating.Orders> orders) {
    static Hand of(Table table, Menus<Cards> menus, String seat) {
        List<Cards> dealt = menus.of(seat);
        List<String> tools = seat.equals(Seat.GM) ? menus.tools().choices() : List.of();
        return new Hand(
                table.window(),
                all(dealt, Cards::choices),
                all(dealt, Cards::barred),
                tools,
                table.seating().ordersFor(seat));
    }

    void addChanges(Hand before, Draft draft, Codec codec) {
        if (!choices.equals(before.choices) || (window != before.window && !choices.isEmpty())) {
            draft.list(View.CHOICES, Codec.window(window), choices);
        }
        if (!barred.equals(before.barred)) {
            draft.list(View.BARRED, "", barred);
        }
        if (!tools.equals(before.tools)) {
            draft.list(View.TOOLS, Codec.NO_WINDOW, tools);
        }
        if (!orders.equals(before.orders)) {
            draft.parts(codec.write(Map.of(View.ORDERS, orders)));
        }
    }

    private static List<String> all(List<Cards> dealt, Function<Cards, List<String>> kind) {
        if (dealt.size() == 1) {
            return kind.apply(dealt.get(0));
        }
        List<String> all = new ArrayList<>(4 * dealt.size());
        dealt.forEach(cards -> all.addAll(kind.apply(cards)));
        return all;
    }
}
