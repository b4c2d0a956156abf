package dev.ritualist.table;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sheet;
import dev.ritualist.rules.Words;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The table's side of a character: its id, its name and its seat. The sheet is the game's. */
final class Characters {
    private static final int MOST = 100;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{M}\\p{N}_.-]{1,100}");

    private Characters() {}

    /** Adds a character with no seat, under the sheet's own id if it has one, and gives the id. */
    static String add(Turn turn, Sheet<Object> sheet) {
        return add(turn, sheet, sheet.id());
    }

    static String add(Turn turn, Sheet<Object> sheet, @Nullable String wantedId) {
        Map<String, String> present = turn.table().game().characters();
        turn.require(present.size() < MOST, "full", "A game has at most " + MOST + " characters.");
        Refusal.enforce(Refusal.badText(sheet.name(), 80, "A character's name"));
        String id = wantedId != null ? wantedId : freshId(turn.table().seating(), present, sheet.name());
        turn.require(ID.matcher(id).matches(), "invalid", "An id is 1 to 100 letters, digits, hyphens or underscores.");
        turn.require(!present.containsKey(id), "taken", "There is already a character with the id " + id + ".");
        if (turn.table().seating().owners().containsKey(id)) {
            move(turn, id, null);
        }
        write(turn, sheet, id);
        return id;
    }

    /** The last that no seat has, since a party's first is the one that a person would want, or else a new one. */
    static String spare(Turn turn) {
        Game game = turn.table().game();
        return game.characters().keySet().stream()
                .filter(id -> !turn.table().seating().owners().containsKey(id))
                .reduce((earlier, later) -> later)
                .orElseGet(() ->
                        add(turn, game.manual().nextReadyMade(game.characters().values()), null));
    }

    static void write(Turn turn, Sheet<Object> sheet, String id) {
        Game game = turn.table().game();
        turn.require(
                Seat.GM.equals(turn.by().seat())
                        || !turn.table().setup().settings().isOn(Sheet.GM_GIVES_RITUALS)
                        || !sheet.uncoversRitual(game.system().start(), game.state()),
                "forbidden",
                "That sheet lists a ritual that only the GM can give out. Leave it off, and ask the GM for it.");
        Moves.play(turn, sheet.writeAs(id));
        String name = requireNonNull(turn.table().game().characters().get(id));
        if (!name.equals(turn.table().seating().names().get(id))) {
            turn.happen(new SeatEvent.CharacterNamed(id, name));
        }
    }

    /** A hosted bot leaves with its last character. */
    static void move(Turn turn, String character, @Nullable String seat) {
        Seating before = turn.table().seating();
        Seat former = before.playerOf(character);
        turn.happen(new SeatEvent.CharacterMoved(
                character, seat == null ? null : before.seat(seat).id()));
        if (former.kind() == Seat.Kind.HOSTED_BOT
                && !turn.table().seating().owners().containsValue(former.id())) {
            turn.happen(new SeatEvent.SeatRemoved(former.id()));
        }
    }

    /** The log names characters by id, so an id is not passed on to someone of another name. */
    private static String freshId(Seating seating, Map<String, String> present, String name) {
        String fromName = Words.id(name);
        String plain = name.strip();
        return Words.distinct(
                fromName.isEmpty() ? "character" : fromName,
                "-",
                id -> present.containsKey(id)
                        || !seating.names().getOrDefault(id, plain).equals(plain));
    }
}
