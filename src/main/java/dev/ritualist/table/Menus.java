package dev.ritualist.table;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Drawer;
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

    /** A group, and what it was made from. */
    private record Made<T>(Object source, T group) {}

    private final Table table;
    private final Moment moment;
    private final Form<T> form;

    /** Each character's group for those who see DCs, and then for those who do not. It is null until asked for. */
    private final List<@Nullable T> characters;

    /** Only reserved moves and a held roll make a character's offers depend on more than the game and the sight. */
    private final boolean plain;

    // These two may be an earlier table's, and are checked against their sources when they are asked for.
    private @Nullable Made<T> gms;
    private List<Made<T>> drawers = List.of();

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

    /** The GM's, a group for each drawer. No tool waits for anyone's go-ahead, or may be used while a roll is held. */
    public List<T> tools() {
        if (table.pending().held() != null) {
            return List.of();
        }
        List<Made<T>> made = new ArrayList<>(drawers.size());
        for (Drawer<Object> drawer : table.game().system().tools(table.game().state())) {
            Made<T> old = drawers.isEmpty() ? null : drawers.get(made.size());
            made.add(old != null && old.source.equals(drawer.source()) ? old : open(drawer));
        }
        drawers = made;
        return Copy.each(made, Made::group);
    }

    private Made<T> open(Drawer<Object> drawer) {
        return new Made<>(
                drawer.source(),
                form.of(new Offers(Offers.legal(table, drawer.tools().get()), List.of()), null));
    }

    private void takeOver(Menus<T> before) {
        drawers = before.drawers;
        if (table.window() != before.table.window()) {
            return;
        }
        gms = before.gms;
        if (plain && before.plain && moment.characters().equals(before.moment.characters())) {
            Predicate<String> same = table.game()
                    .system()
                    .sameMoves(before.table.game().state(), table.game().state());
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
        if (gms == null || !gms.source.equals(listed)) {
            gms = new Made<>(listed, form(new Offers(listed, List.of())));
        }
        return gms.group;
    }

    private T form(Offers offers) {
        return form.of(offers, table.window());
    }
}
