package dev.ritualist.table;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Sight;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Each seat's offers, in groups. A character's are worked out once for their player and the GM, and are taken over from
 * the menus before while the game is the same to that character.
 *
 * @param <T> the form that a group is kept in
 */
public final class Menus<T> {
    /** Puts offers into their form. Tools have no window. */
    @FunctionalInterface
    public interface Form<T> {
        T of(Offers offers, @Nullable Long window);
    }

    /** Choices, and the group that was made of them. */
    private record Made<T>(List<Choice> choices, T group) {}

    private final Table table;
    private final Moment moment;
    private final Form<T> form;

    /** Each character's group for those who see DCs, and then for those who do not. It is null until asked for. */
    private final List<@Nullable T> characters;

    /** Only reserved moves and a held roll make a character's offers depend on more than the game and the sight. */
    private final boolean plain;

    private @Nullable Made<T> gms;
    private @Nullable T tools;

    Menus(Table table, Moment moment, Form<T> form, @Nullable Menus<T> before) {
        this.table = table;
        this.moment = moment;
        this.form = form;
        this.characters =
                new ArrayList<>(Collections.nCopies(2 * moment.characters().size(), null));
        this.plain = !table.seating().anyReserves() && table.pending().held() == null;
        if (before != null) {
            takeOver(before);
        }
    }

    public List<T> of(String seat) {
        boolean gm = seat.equals(Seat.GM);
        List<String> owners = moment.owners();
        List<T> groups = new ArrayList<>(gm ? owners.size() + 1 : 1);
        if (!table.pending().isNothing()) {
            groups.add(form(Offers.answers(table, seat)));
        }
        for (int place = 0; place < owners.size(); place++) {
            if (gm || seat.equals(owners.get(place))) {
                groups.add(character(place, seat, gm ? Sight.players(true) : moment.players()));
            }
        }
        if (gm) {
            groups.add(gmsOwn());
        }
        return groups;
    }

    /** The GM's, as one group or none. No tool waits for anyone's go-ahead, or may be used while a roll is held. */
    public List<T> tools() {
        if (table.pending().held() != null) {
            return List.of();
        }
        if (tools == null) {
            tools = form.of(new Offers(Offers.tools(table), List.of()), null);
        }
        return List.of(tools);
    }

    private void takeOver(Menus<T> before) {
        GameSystem<Object> system = table.game().system();
        Object earlier = before.table.game().state();
        if (before.tools != null && system.sameTools(earlier, table.game().state())) {
            tools = before.tools;
        }
        if (table.window() != before.table.window()) {
            return;
        }
        gms = before.gms;
        if (plain && before.plain && moment.characters().equals(before.moment.characters())) {
            Predicate<String> same = system.sameMoves(earlier, table.game().state());
            for (int place = 0; place < moment.characters().size(); place++) {
                if (same.test(moment.characters().get(place))) {
                    characters.set(2 * place, before.characters.get(2 * place));
                    characters.set(2 * place + 1, before.characters.get(2 * place + 1));
                }
            }
        }
    }

    private T character(int place, String seat, Sight sight) {
        int slot = 2 * place + (sight.seesDcs() ? 0 : 1);
        T group = plain ? characters.get(slot) : null;
        if (group == null) {
            group = form(Offers.of(table, seat, sight, moment.characters().get(place)));
            characters.set(slot, group);
        }
        return group;
    }

    private T gmsOwn() {
        List<Choice> listed = Offers.ofGm(table, moment.waiting());
        if (gms == null || !gms.choices.equals(listed)) {
            gms = new Made<>(listed, form(new Offers(listed, List.of())));
        }
        return gms.group;
    }

    private T form(Offers offers) {
        return form.of(offers, table.window());
    }
}
