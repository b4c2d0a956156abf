package dev.ritualist.table;

import dev.ritualist.rules.Sight;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Each seat's offers, in groups. A character's are worked out once for their player and the GM.
 *
 * @param <T> the form that a group is kept in
 */
public final class Menus<T> {
    private final Table table;
    private final Moment moment;
    private final Sight players;
    private final Function<Offers, T> form;
    private final Map<String, T> byCharacter = new HashMap<>();

    /** A character's offers differ between their player and the GM only in hidden DCs and reserved moves. */
    private final boolean alike;

    Menus(Table table, Moment moment, Function<Offers, T> form) {
        this.table = table;
        this.moment = moment;
        this.form = form;
        this.players = table.sight(Seat.SPECTATOR);
        this.alike = players.seesDcs() && !table.seating().anyReserves();
    }

    public List<T> of(String seat) {
        List<T> groups = new ArrayList<>();
        if (!table.pending().isNothing()) {
            groups.add(form.apply(Offers.answers(table, seat)));
        }
        for (String character : moment.characters()) {
            if (table.seating().mayActFor(seat, character)) {
                T group = alike ? byCharacter.get(character) : null;
                if (group == null) {
                    group = form.apply(
                            Offers.of(table, seat, seat.equals(Seat.GM) ? Sight.players(true) : players, character));
                    byCharacter.put(character, group);
                }
                groups.add(group);
            }
        }
        if (seat.equals(Seat.GM)) {
            groups.add(form.apply(Offers.ofGm(table, moment.waiting())));
        }
        return groups;
    }
}
