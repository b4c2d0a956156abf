package dev.ritualist.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.world.Roster;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A real table for one game's rules, in which each move names every die that it rolls. */
public abstract class Playtest<S> {
    public static final String GM = Seat.GM;

    public final TestTable table;
    private final Codec codec;
    private final Class<S> state;

    protected Playtest(GameSystem<S> system, Class<S> state) {
        table = new TestTable(system, Map.of());
        codec = new Codec(system);
        this.state = state;
    }

    public S game() {
        return table.game(state);
    }

    /** Sends a move from its actor's seat, or else the GM's, and checks that it rolls exactly these faces. */
    public void play(Action action, int... faces) {
        String actor = action instanceof Command<?> command ? command.actor() : null;
        table.dice.clear();
        table.dice.willShow(faces);
        table.send(actor == null ? GM : table.seatOf(actor), action);
        assertThat(table.dice.unused()).as("dice left over by %s", action).isEmpty();
    }

    /** Reads a command as it would come over the wire, with single quotes for double. */
    public Action wire(String json) {
        return codec.submission(Json.object(json.replace('\'', '"').getBytes(UTF_8)))
                .action();
    }

    public void seat(String sheet) {
        table.send(table.join("Player"), wire("{'action':'addCharacter','character':" + sheet + "}"));
    }

    /** Lays these fields over a character's part of the view, and sends it back as their sheet. */
    public void edit(String character, String fields) {
        ObjectNode sheet =
                Json.object(json(table.view(GM).get(Roster.part(character))).getBytes(UTF_8));
        sheet.setAll(Json.object(("{" + fields + "}").replace('\'', '"').getBytes(UTF_8)));
        ObjectNode command = sheet.objectNode().put("action", "editCharacter").set("character", sheet);
        play(codec.submission(command).action());
    }

    public String json(@Nullable Object value) {
        return codec.write(requireNonNull(value));
    }

    public void houseRule(String setting, Object value) {
        play(new SetupCommand.ChangeSettings(Map.of(setting, value)));
    }

    /** Checks that a move is refused for this reason, and changes nothing. Gives the message. */
    public String refused(String code, Runnable move) {
        S before = game();
        Refused refused = assertThrows(Refused.class, move::run);
        assertThat(refused.refusal().code()).as(refused.getMessage()).isEqualTo(code);
        assertThat(game()).isEqualTo(before);
        return refused.refusal().message();
    }

    public String refused(String code, Action action) {
        return refused(code, () -> play(action));
    }

    public List<String> log() {
        return table.log(GM);
    }

    public Choice choice(Action command) {
        return table.choices(GM).stream()
                .filter(choice -> choice.command().equals(command))
                .findFirst()
                .orElseThrow();
    }

    public Awaiting waiting() {
        return Awaiting.of(table.table());
    }

    /** The command that keeps what the GM last wrote, for another session. */
    public Action keepsake() {
        List<Change> changes = table.changes();
        return ((Event<?>) changes.get(changes.size() - 1).events().get(0))
                .keepsake()
                .orElseThrow()
                .command();
    }
}
