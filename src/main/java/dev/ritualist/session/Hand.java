package dev.ritualist.session;

import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Phrasebook;
import dev.ritualist.rules.Choice;
import dev.ritualist.table.Offers;
import dev.ritualist.table.Seating;
import dev.ritualist.table.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One seat's own parts, encoded a choice at a time so that the GM's can be made of the players'. */
record Hand(long window, List<String> choices, List<String> barred, Map<String, Seating.Orders> orders) {
    /** Some offers, encoded. */
    record Cards(List<String> choices, List<String> barred) {
        static Cards of(Offers offers, Codec codec) {
            Phrasebook phrasebook = Phrasebook.ofThisThread();
            List<String> choices = new ArrayList<>(offers.choices().size());
            for (Choice choice : offers.choices()) {
                choices.add(phrasebook.of(choice, codec));
            }
            List<String> barred = new ArrayList<>(offers.barred().size());
            for (Offers.Barred bar : offers.barred()) {
                barred.add(phrasebook.of(bar, codec));
            }
            return new Cards(choices, barred);
        }
    }

    static Hand of(long window, List<Cards> dealt, Map<String, Seating.Orders> orders) {
        if (dealt.size() == 1) {
            return new Hand(window, dealt.get(0).choices, dealt.get(0).barred, orders);
        }
        Hand hand = new Hand(window, new ArrayList<>(4 * dealt.size()), new ArrayList<>(4 * dealt.size()), orders);
        for (Cards cards : dealt) {
            hand.choices.addAll(cards.choices);
            hand.barred.addAll(cards.barred);
        }
        return hand;
    }

    void addChanges(Hand before, Draft draft, Codec codec) {
        if (!choices.equals(before.choices) || (window != before.window && !choices.isEmpty())) {
            draft.list(View.CHOICES, Codec.window(window), choices);
        }
        if (!barred.equals(before.barred)) {
            draft.list(View.BARRED, "", barred);
        }
        if (!orders.equals(before.orders)) {
            draft.parts(codec.write(Map.of(View.ORDERS, orders)));
        }
    }
}
