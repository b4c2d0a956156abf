package dev.ritualist.table;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Waiting;
import java.util.List;

/**
 * What several parts of a view need to know of the table, asked for once.
 *
 * @param owners the seat that plays each of the characters
 */
record Moment(List<String> characters, List<String> owners, Sight players, Waiting<Object> waiting) {
    static Moment of(Table table) {
        List<String> characters = List.copyOf(table.game().characters().keySet());
        return new Moment(
                characters,
                Copy.each(characters, table.seating()::playerId),
                table.sight(Seat.SPECTATOR),
                table.game().waiting());
    }
}
