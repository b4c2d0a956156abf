package dev.ritualist.table;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Terse;
import dev.ritualist.rules.Waiting;
import java.util.List;

/**
 * The {@code waiting} part: who the table is waiting for.
 *
 * @param people whether a person plays any of the characters
 */
public record Awaiting(
        String purpose,
        @Terse boolean reaction,
        List<String> characters,
        @Terse boolean people,
        @Terse boolean gm) {
    static Awaiting of(Table table) {
        return of(table, table.game().waiting());
    }

    static Awaiting of(Table table, Waiting<?> waiting) {
        Pending.Held held = table.pending().held();
        if (held != null) {
            return of(
                    table,
                    "to roll " + held.asked().dice(),
                    false,
                    List.of(held.asked().actor()),
                    false);
        }
        return table.pending()
                .openProposal(table.window())
                .map(proposal -> of(table, "to give the go-ahead", false, List.of(proposal.leader()), false))
                .orElseGet(() -> of(table, waiting.purpose(), waiting.reaction(), waiting.characters(), waiting.gm()));
    }

    private static Awaiting of(Table table, String purpose, boolean reaction, List<String> characters, boolean gm) {
        boolean people = Copy.first(
                        characters, id -> table.seating().playerOf(id).isPerson())
                .isPresent();
        return new Awaiting(purpose, reaction, characters, people, gm);
    }

    boolean isAnyone() {
        return gm || !characters.isEmpty();
    }
}
