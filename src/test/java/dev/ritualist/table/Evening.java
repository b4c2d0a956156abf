package dev.ritualist.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.cli.TestSocket;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refusal;
import dev.ritualist.systems.sf1e.Sf1e;
import java.util.List;
import java.util.Map;

/** A table in the first round of the {@link Ward}, driven by commands as clients write them. */
final class Evening {
    static final String GM = Seat.GM;
    static final String LIA = "s2";
    static final String ARI = "s3";
    static final String BO = "s4";
    private static final Codec CODEC = new Codec(new Sf1e());

    final TestTable table = new TestTable(CODEC.system(), Map.of());

    Evening() {
        table.send(GM, CODEC.submission(Json.PLAIN.valueToTree(Ward.ADD_RITUAL)));
        Ward.PARTY.forEach(name -> does(table.join(name + "'s player"), Ward.addCharacter(name)));
        does(GM, Ward.BEGIN);
    }

    static Submission command(String json) {
        return CODEC.submission(TestSocket.json(json));
    }

    Change does(String seat, String command, int... faces) {
        table.dice.willShow(faces);
        Change change = table.send(seat, command(command));
        assertThat(table.dice.unused()).as("dice left over").isEmpty();
        return change;
    }

    /** A character's own player takes an action for them. */
    Change acts(String actor, String action, int... faces) {
        return does(table.seatOf(actor), Ward.act(action, actor), faces);
    }

    void set(String settings) {
        does(GM, "{'action':'changeSettings','settings':" + settings + "}");
    }

    Refusal refusal(String seat, String command) {
        return table.refusal(seat, command(command));
    }

    JsonNode view(String seat) {
        return Json.object(CODEC.write(table.view(seat)).getBytes(UTF_8));
    }

    /** A value in the GM's view, by its JSON pointer within a part. */
    String at(String part, String pointer) {
        JsonNode value = view(GM).path(part).at(pointer);
        return value.isValueNode() ? value.asText() : value.toString().replace('"', '\'');
    }

    List<String> actions(String seat) {
        return view(seat).path("choices").findValuesAsText("action");
    }

    String lastLine(String seat) {
        List<String> log = table.log(seat);
        return log.get(log.size() - 1);
    }

    /** All that a seat could be sent: its view and its whole log. */
    String everything(String seat) {
        return view(seat) + CODEC.write(table.lines(seat));
    }
}
