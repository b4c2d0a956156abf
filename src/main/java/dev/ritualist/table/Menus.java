package dev.ritualist.table;

import dev.ritualist.rules.Sight;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Each seat's offers, in groups. A character's are worked out once for their player and the GM, and not at all while the
 * game is the same to that character as it was.
 *
 * @param <T> the form that a group is kept in
 */
public final class Menus<T> {
    private record Made<T>(Object source, T group) {}

    private final Table table;
    private final Moment moment;
    private final Sight players;
    private final Function<Offers, T> form;
    private final Map<String, Made<T>> made = new HashMap<>();
    private final Map<String, Made<T>> earlier;

    /** Only hidden DCs, reserved moves and what is pending make offers depend on more than the game. */
    private final boolean plain;

    Menus(Table table, Moment moment, Function<Offers, T> form, @Nullable Menus<T> before) {
        this.table = table;
        this.moment = moment;
        this.form = form;
        this.earlier = before == null ? Map.of() : before.made;
        this.players = table.sight(Seat.SPECTATOR);
        this.plain = players.seesDcs()
                && !table.seating().anyReserves()
                && table.pending().held() == null;
    }

    public List<T> of(String seat) {
        List<T> groups = new ArrayList<>();
        if (!table.pending().isNothing()) {
            groups.add(form.apply(Offers.answers(table, seat)));
        }
        Sight sight = seat.equals(Seat.GM) ? Sight.players(true) : players;
        for (String character : moment.characters()) {
            if (table.seating().mayActFor(seat, character)) {
                groups.add(plain ? forAnyone(character) : form.apply(Offers.of(table, seat, sight, character)));
            }
        }
        if (seat.equals(Seat.GM)) {
            groups.add(form.apply(Offers.ofGm(table, moment.waiting())));
        }
        return groups;
    }

    private T forAnyone(String character) {
        Made<T> known = made.get(character);
        if (known == null) {
            Game game = table.game();
            Object source = game.system().forMoves(game.state(), character);
            known = earlier.get(character);
            if (known == null || !known.source.equals(source)) {
                known = new Made<>(
                        source, form.apply(Offers.of(table.with(game.at(source)), Seat.GM, players, character)));
            }
            made.put(character, known);
        }
        return known.group;
    }
}
