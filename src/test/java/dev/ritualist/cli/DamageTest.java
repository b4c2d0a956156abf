package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.table.Ward;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What goes wrong in one session stays there. */
class DamageTest {
    private static final String SAY = "{'action':'say','text':'Still here'}";
    private static final int PAGE_BYTES = 4096;

    @RegisterExtension
    final TestServer server = new TestServer();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE change SET body = substr(body, 1, 40) WHERE seq = 2 AND session = ",
                "UPDATE change SET body = replace(body, '\"@type\":\"', '\"@type\":\"no') WHERE session = ",
                "DELETE FROM change WHERE seq = 2 AND session = ",
                "UPDATE session SET system = 'lost' WHERE id = "
            })
    void aDamagedSessionHarmsNeitherTheStartNorTheListNorAnotherAndCanBeDeleted(String damage) throws SQLException {
        Admitted sound = server.open(Map.of("name", "Sound"));
        Admitted damaged = talkative("Hello");
        server.stop();
        server.alter(damage + "'" + damaged.session() + "'");
        // So that the server opens both as it starts.
        server.alter("UPDATE session SET wake_at = 1");
        server.start();

        assertOnlyOneIsOutOfReach(damaged, sound);
        asHost("DELETE", "api/sessions/" + damaged.session());
        assertThat(asHost("GET", "api/sessions").findValuesAsText("name")).containsExactlyInAnyOrder("Sound", "New");
    }

    @Test
    void norDoesAPageOfItThatTheDiskHasLost() throws IOException {
        Admitted sound = server.open(Map.of("name", "Sound"));
        Admitted damaged = talkative("Doomed ".repeat(280));
        // Every session adds to the last page, so losing that one would stop them all.
        server.connect(sound).does(Map.of("action", "say", "text", "Spared ".repeat(280)));
        server.stop();
        Path file = server.data().resolve("journal.db");
        byte[] bytes = Files.readAllBytes(file);
        int page = new String(bytes, ISO_8859_1).indexOf("\"seq\":4,") / PAGE_BYTES * PAGE_BYTES;
        Arrays.fill(bytes, page, page + PAGE_BYTES, (byte) 0);
        Files.write(file, bytes);
        server.start();

        assertOnlyOneIsOutOfReach(damaged, sound);
    }

    @ParameterizedTest
    @ValueSource(strings = {"build = 'an older one', body = '{}'", "body = substr(body, 1, 40)"})
    void snapshotsAreOnlyACache(String damage) throws SQLException {
        Party party = new Party(server);
        long passed = party.ari.does(Ward.act("pass", "ari")).path("seq").asLong();
        party.gm.does("{'action':'rewind','toSeq':2}");
        party.gm.does("{'action':'rewind','toSeq':" + passed + "}");
        server.stop();
        server.alter("UPDATE snapshot SET " + damage);
        server.start();
        assertThat(server.connect(party.gmSeat).view()).isEqualTo(party.gm.view());
    }

    @Test
    void aLongHistoryWithNoSnapshotsOpensWholeOrNotAtAll() throws SQLException {
        Admitted seat = server.open(Map.of("name", "Damaged"));
        TestSocket gm = server.connect(seat);
        // Each rewind reaches into an earlier stretch, and the last into a part that was itself taken back.
        for (long toSeq : List.of(200L, 450L, 900L)) {
            IntStream.range(0, 400).forEach(time -> gm.does("{'action':'passTime','seconds':1}"));
            gm.does(Map.of("action", "rewind", "toSeq", toSeq));
        }
        server.stop();
        server.alter("DELETE FROM snapshot");
        server.start();
        JsonNode reopened = server.connect(seat).view();
        assertThat(reopened).isEqualTo(gm.view());
        assertThat(reopened.at("/clock/seconds").asLong()).isEqualTo(199 + 48 + 97);

        Admitted sound = server.open(Map.of("name", "Sound"));
        server.stop();
        server.alter("DELETE FROM change WHERE seq BETWEEN 501 AND 1100");
        server.start();
        assertOnlyOneIsOutOfReach(seat, sound);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFaultInTheRulesIsAnsweredAndChangesNothing(boolean endless) {
        server.rolling((draw, dice) -> {
                    if (endless) {
                        throw new StackOverflowError();
                    }
                    throw new IllegalStateException("A fault for the test");
                })
                .restart();
        TestSocket gm = server.connect(server.open(Map.of()));
        TestSocket other = server.connect(server.open(Map.of()));

        assertThat(gm.refusal("{'action':'rollDice','dice':'d6'}")).isEqualTo("fault");
        assertThat(gm.does(SAY).path("seq").asInt()).isEqualTo(2);
        assertThat(other.does(SAY).path("seq").asInt()).isEqualTo(2);
    }

    private Admitted talkative(String text) {
        Admitted gm = server.open(Map.of("name", "Damaged"));
        TestSocket tab = server.connect(gm);
        IntStream.range(0, 3).forEach(line -> tab.does(Map.of("action", "say", "text", text)));
        return gm;
    }

    private void assertOnlyOneIsOutOfReach(Admitted damaged, Admitted sound) {
        TestSocket tab = server.socket();
        tab.send(Map.of("type", "hello", "token", damaged.token()));
        assertThat(tab.closeCode()).isEqualTo(1013);
        assertThatThrownBy(() -> server.join(damaged, "Ari")).hasMessageContaining("cannot read this session");

        assertThat(asHost("GET", "api/sessions").findValuesAsText("name"))
                .containsExactlyInAnyOrder("Sound", "Damaged");
        server.connect(sound).does(SAY);
        server.connect(server.open(Map.of("name", "New"))).does(SAY);
    }

    private JsonNode asHost(String method, String path) {
        return server.remote().call(method, path, TestServer.HOST_KEY, Map.of());
    }
}
