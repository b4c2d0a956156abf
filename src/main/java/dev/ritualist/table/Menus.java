package dev.ritualist.table;

import dev.ritualist.rules.Sight;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Each seat's offers, in groups. A character's are worked out once for their player and the GM, and not at all while the
 * game is the same to that character as it was.
 *
 * @param <T> the form that a group is kept in
 */
public final class Menus<T> {
    /** Puts offers into their form. It is given the same group as it last was, to take over what has not changed. */
    @FunctionalInterface
    public interface Form<T> {
        T of(Offers offers, @Nullable T last);
    }

    /** What the menus of one session's tables remember for one another. */
    public static final class Memory<T> {
        private final Map<String, Made<T>> byCharacter = new HashMap<>();
        private final Map<String, T> others = new HashMap<>();
        private final Form<T> form;
        private @Nullable Made<T> tools;

        public Memory(Form<T> form) {
            this.form = form;
        }

        private T remake(String key, Offers offers) {
            return others.compute(key, (same, last) -> form.of(offers, last));
        }

        /** {@code blank} leaves of a game what the offers depend on. They are made again only if that has changed. */
        private Made<T> update(
                @Nullable Made<T> last, Table table, UnaryOperator<Object> blank, Function<Table, Offers> offers) {
            Game game = table.game();

            Object source = blank.apply(game.state());
            return last != null && source.equals(last.source)
                    ? last
                    : new Made<>(
                            source,
                            form.of(offers.apply(table.with(game.at(source))), last == null ? null : last.group));
        }
    }

    private record Made<T>(Object source, T group) {}

    private final Table table;
    private final Moment moment;
    private final Memory<T> memory;
    private final Sight players;
    private final Map<String, T> made = new HashMap<>();

    /** Only hidden DCs, reserved moves and a held roll make offers depend on more than the game. */
    private final boolean plain;

    Menus(Table table, Moment moment, Memory<T> memory) {
        this.table = table;
        this.moment = moment;
        this.memory = memory;
        this.players = table.sight(Seat.SPECTATOR);
        this.plain = players.seesDcs()
                && !table.seating().anyReserves()
                && table.pending().held() == null;
    }

    public List<T> of(String seat) {
        List<T> groups = new ArrayList<>();
        if (!table.pending().isNothing()) {
            groups.add(memory.form.of(Offers.answers(table, seat), null));
        }
        boolean gm = seat.equals(Seat.GM);
        for (String character : moment.characters()) {
            if (table.seating().mayActFor(seat, character)) {
                groups.add(
                        plain
                                ? made.computeIfAbsent(character, this::forAnyone)
                                : memory.remake(
                                        seat + " " + character,
                                        Offers.of(table, seat, gm ? Sight.players(true) : players, character)));
            }
        }
        if (gm) {
            groups.add(memory.remake(Seat.GM, Offers.ofGm(table, moment.waiting())));
        }
        return groups;
    }

    /** The GM's. No tool waits for anyone's go-ahead, and none may be used while a roll is held. */
    public T tools() {
        if (table.pending().held() != null) {
            return memory.form.of(Offers.tools(table), null);
        }
        memory.tools = memory.update(memory.tools, table, table.game().system()::forTools, Offers::tools);
        return memory.tools.group;
    }

    private T forAnyone(String character) {
        Made<T> last = memory.byCharacter.get(character);
        Made<T> now = memory.update(
                last,
                table,
                state -> table.game().system().forMoves(state, character),
                blanked -> Offers.of(blanked, Seat.GM, players, character));
        memory.byCharacter.put(character, now);
        return now.group;
    }
}
