package dev.ritualist.table;

import dev.ritualist.rules.Copy;

import dev.ritualist.rules.Choice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import dev.ritualist.rules.Sight;

/**
 * Each seat's offers, in groups. A character's are worked out once for their player and the GM, and not at all while the
 * game is the same to that character as it was.
 *
 * @param <T> the form that a group is kept in
 */
public final class Menus<T> {
    /** Puts offers into their form. Tools have no window. */
    @FunctionalInterface
    public interface Form<T> {
        T of(Offers offers, @Nullable Long window);
    }

    /** What the menus of one session's tables remember for one another. */
    public static final class Memory<T> {
        private final Map<String, Made<T>> withDcs = new HashMap<>();
        private final Map<String, Made<T>> withoutDcs = new HashMap<>();
        private final Form<T> form;
        private @Nullable Made<List<T>> tools;
 private List<Choice> toolsAsListed = List.of();
        private @Nullable Made<T> gms;

        public Memory(Form<T> form) {
            this.form = form;
        }
    }

    /** {@code source} is all that the group depends on, but for the window. */
    private record Made<T>(Object source, long window, T group) {
        boolean isFrom(Object other, long otherWindow) {
            return window == otherWindow && source.equals(other);
        }
    }

    private final Table table;
    private final Moment moment;
    private final Memory<T> memory;
    private final Sight players;

    /** The characters' groups for those who see DCs, in the characters' order, as far as they have been asked for. */
    private final List<@Nullable T> made;

    /** Only reserved moves and a held roll make a character's offers depend on more than the game and the sight. */
    private final boolean plain;

    Menus(Table table, Moment moment, Sight players, Memory<T> memory) {
        this.table = table;
        this.moment = moment;
        this.memory = memory;
        this.players = players;
        this.made = new ArrayList<>(Collections.nCopies(moment.characters().size(), null));
        this.plain = !table.seating().anyReserves() && table.pending().held() == null;
    }

    public List<T> of(String seat) {
        boolean gm = seat.equals(Seat.GM);
        List<T> groups = new ArrayList<>(gm ? made.size() + 1 : 1);
        if (!table.pending().isNothing()) {
            groups.add(form(Offers.answers(table, seat)));
        }
        for (int place = 0; place < made.size(); place++) {
            if (gm || seat.equals(moment.owners().get(place))) {
                groups.add(group(seat, gm ? Sight.players(true) : players, place));
            }
        }
        if (gm) {
            groups.add(gmsOwn());
        }
        return groups;
    }

    /** The GM's. No tool waits for anyone's go-ahead, and none may be used while a roll is held. */
    public List<T> tools() {
        if (table.pending().held() != null) {
            return List.of();
        }
        Game game = table.game();
        Object source = game.system().forTools(game.state());
        if (memory.tools == null || !memory.tools.isFrom(source, 0)) {
            List<Choice> tools = Offers.tools(table.with(game.at(source)));
            memory.tools = new Made<>(source, 0, Copy.each(tools, this::tool));
            memory.toolsAsListed = tools;
        }
        return memory.tools.group;
    }

    /** Tools are long, and most stay as they were when some change, so each is a group of its own. */
    private T tool(Choice tool) {
        int place = memory.toolsAsListed.indexOf(tool);
        return place < 0 || memory.tools == null
                ? memory.form.of(new Offers(List.of(tool), List.of()), null)
                : memory.tools.group.get(place);
    }

    private T group(String seat, Sight sight, int place) {
        String character = moment.characters().get(place);
        if (!plain) {
            return form(Offers.of(table, seat, sight, character));
        }
        if (!sight.seesDcs()) {
            return recall(memory.withoutDcs, sight, character);
        }
        T group = made.get(place);
        if (group == null) {
            group = recall(memory.withDcs, sight, character);
            made.set(place, group);
        }
        return group;
    }

    private T recall(Map<String, Made<T>> remembered, Sight sight, String character) {
        Game game = table.game();
        Object source = game.system().forMoves(game.state(), character);
        Made<T> last = remembered.get(character);
        if (last != null && last.isFrom(source, table.window())) {
            return last.group;
        }
        T group = form(Offers.of(table.with(game.at(source)), Seat.GM, sight, character));
        remembered.put(character, new Made<>(source, table.window(), group));
        return group;
    }

    /** These are few, and seldom differ from the last. */
    private T gmsOwn() {
        Offers offers = Offers.ofGm(table, moment.waiting());
        if (memory.gms == null || !memory.gms.isFrom(offers, table.window())) {
            memory.gms = new Made<>(offers, table.window(), form(offers));
        }
        return memory.gms.group;
    }

    private T form(Offers offers) {
        return memory.form.of(offers, table.window());
    }
}
