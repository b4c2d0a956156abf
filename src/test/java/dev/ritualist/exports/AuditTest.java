package dev.ritualist.exports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.cli.Games;
import dev.ritualist.dice.Seal;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Refused;
import dev.ritualist.table.Change;
import dev.ritualist.table.DiceCommand;
import dev.ritualist.table.HistoryCommand;
import dev.ritualist.table.OpenSession;
import dev.ritualist.table.TestTable;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AuditTest {
    private static final Systems SYSTEMS = new Systems(Games.ALL);
    private static final Codec CODEC = SYSTEMS.codec("sf1e");

    private final TestTable table = new TestTable(CODEC.system(), new OpenSession("Test", Map.of(), false, false), 1);
    private final String ari = table.join("Ari");

    /** Changes 3 to 102 are throws 1 to 100, which take a second and a third seal. */
    @BeforeEach
    void roll() {
        IntStream.range(0, 100)
                .forEach(i -> table.send(ari, new DiceCommand.RollDice("2d100+1d100", null, null, false)));
    }

    private ObjectNode file() {
        return Json.object(
                SessionFile.write(CODEC, table.changes(), table.table()).getBytes(UTF_8));
    }

    private ObjectNode ledger(String seat) {
        return Json.PLAIN.valueToTree(Ledger.of(table.changes(), seat));
    }

    private static Audit.Findings audit(JsonNode file) {
        return Audit.of(file.toString().getBytes(UTF_8), SYSTEMS);
    }

    private void assertCaught(String finding, Consumer<ArrayNode> tamper) {
        ObjectNode file = file();
        tamper.accept(file.withArray("changes"));
        assertThatThrownBy(() -> audit(file)).isInstanceOf(Refused.class).hasMessageContaining(finding);
    }

    private static void renumber(ArrayNode changes) {
        IntStream.range(0, changes.size()).forEach(i -> ((ObjectNode) changes.get(i)).put("seq", i + 1));
    }

    private static void bump(JsonNode roll) {
        ((ArrayNode) roll.path("faces")).set(0, roll.at("/faces/0").asInt() % 100 + 1);
    }

    @Test
    void anHonestSessionPassesAndShowsTheSealsThatTheTableSaw() {
        Audit.Findings findings = audit(file());
        assertThat(findings.checked()).isEqualTo(100);
        assertThat(findings.seals()).endsWith(table.table().setup().seals().toArray(Seal.Mark[]::new));
        assertThat(audit(ledger(ari))).isEqualTo(findings);
    }

    @Test
    void aFileReadsTheSameWithItsFieldsInAnotherOrder() {
        ObjectNode sorted = Json.PLAIN.createObjectNode();
        file().propertyStream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(field -> sorted.set(field.getKey(), field.getValue()));
        assertThat(sorted.toString()).startsWith("{\"changes\"");
        assertThat(audit(sorted)).isEqualTo(audit(file()));
    }

    @Test
    void aFileThatIsCutShortOrRunsOnOrHasNoChangesIsRefused() {
        String whole = file().toString();
        Map.of(
                        whole.substring(0, whole.length() / 2),
                        "not valid JSON",
                        whole + whole,
                        "not valid JSON",
                        "[" + whole + "]",
                        "must be a JSON object",
                        file().put("changes", "none").toString(),
                        "not a session")
                .forEach((text, cause) -> assertThatThrownBy(() -> Audit.of(text.getBytes(UTF_8), SYSTEMS))
                        .isInstanceOf(Refused.class)
                        .hasMessageContaining(cause));
    }

    @Test
    void aChangedRollIsFoundWhereverItIsChanged() {
        assertCaught("log of change 10", changes -> bump(changes.at("/9/events/0/rolls/0")));
        assertCaught("Throw 8, in change 10, shows", changes -> {
            bump(changes.at("/9/events/0/rolls/0"));
            bump(changes.at("/9/thrown/rolls/0"));
        });
        assertCaught("log of change 10", changes -> ((ObjectNode) changes.at("/9/events/0/rolls/0")).put("total", 999));
        assertCaught(
                "log of change 10", changes -> ((ObjectNode) changes.at("/9/events/0/rolls/0")).put("entered", true));
    }

    @Test
    void soIsAChangedSecretOrSeed() {
        assertCaught(
                "secret that was sealed", changes -> ((ObjectNode) changes.at("/9/thrown")).put("secret", "luckier"));
        assertCaught("its secret gives", changes -> ((ObjectNode) changes.at("/9/by")).put("id", "luckier"));
    }

    @Test
    void aDroppedRollIsFoundEvenWithTheChangesRenumbered() {
        assertCaught("do not follow", changes -> changes.remove(9));
        assertCaught("Throw 8 is missing", changes -> {
            changes.remove(9);
            renumber(changes);
        });
        assertCaught("Throw 100 is missing", changes -> ((ObjectNode) changes.get(101)).remove("thrown"));
    }

    @Test
    void reorderedRollsAreFoundEvenWithTheirNumbersSwapped() {
        Consumer<ArrayNode> swap = changes -> {
            changes.insert(9, changes.remove(10));
            renumber(changes);
        };
        assertCaught("out of order", swap);
        assertCaught("secret that was sealed", swap.andThen(changes -> {
            ((ObjectNode) changes.get(9)).put("rolls", 8);
            ((ObjectNode) changes.get(10)).put("rolls", 9);
        }));
    }

    @Test
    void aPlayerGetsNoSecretOfAFutureThrowOrOfOneThatIsStillSecret() {
        Change secret = table.gm(new DiceCommand.RollDice("d20", null, null, true));
        String next = table.send(ari, new DiceCommand.RollDice("d20", null, null, false))
                .thrown()
                .secret();
        String before = ledger(ari).toString();
        assertThat(before).contains(next).doesNotContain(secret.thrown().secret());
        assertThat(audit(ledger(ari)).secret()).isOne();
        assertThat(before)
                .doesNotContain(table.gm(new DiceCommand.RollDice("d20", null, null, false))
                        .thrown()
                        .secret());
        table.gm(new HistoryCommand.Reveal(secret.seq()));
        assertThat(audit(ledger(ari)).secret()).isZero();
    }

    @Test
    void eachRollIsCountedToItsOwnSeat() {
        table.gm(new DiceCommand.RollDice("d20", null, null, false));
        assertThat(ledger(ari).path("made").findValuesAsText("seat"))
                .filteredOn(ari::equals)
                .hasSize(200);
    }
}
