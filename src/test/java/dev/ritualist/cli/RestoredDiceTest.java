package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.exports.Audit;
import dev.ritualist.protocol.Admitted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A backup takes the count of throws back, to throws whose secrets the players have since been given. */
class RestoredDiceTest {
    @RegisterExtension
    final TestServer server = new TestServer().withRealDice();

    @TempDir
    Path backup;

    private Admitted gm;
    private Admitted ari;

    @BeforeEach
    void open() {
        gm = server.open(Map.of());
        ari = server.join(gm, "Ari");
    }

    @Test
    void noSecretComesAgainHoweverOftenOneBackupIsRestored() throws IOException {
        String before = roll(1);
        DataFolder.copy(server.data(), backup);
        List<String> second = new ArrayList<>(List.of(roll(1)));
        for (int time = 0; time < 2; time++) {
            restore();
            second.add(roll(1));
            assertThat(get("api/rolls", ari).findValuesAsText("secret")).containsExactly(before, second.get(time + 1));
        }
        assertThat(second).doesNotHaveDuplicates();
        assertThat(server.connect(gm).view().at("/invites/players").asText()).isEqualTo(gm.invite());
        server.connect(server.join(gm, "Bo")).does("{'action':'say','text':'The invite still works'}");
    }

    /** By throw 49 there is a second seal, which reaches past the end of the one that the restore makes. */
    @Test
    void theDiceCanBeCheckedAcrossARestoreAndTheRestartsAfterIt() throws IOException {
        roll(49);
        DataFolder.copy(server.data(), backup);
        restore();
        JsonNode seals = server.connect(ari).view().path("seals");
        assertThat(seals.findValuesAsText("first")).containsExactly("50");
        server.restart();
        assertThat(server.connect(ari).view().path("seals")).isEqualTo(seals);
        roll(70);
        for (JsonNode file : List.of(get("api/export", gm), get("api/rolls", ari))) {
            Audit.Findings findings = Audit.of(file.toString().getBytes(UTF_8), Catalogue.SYSTEMS);
            assertThat(findings.checked()).isEqualTo(119);
            assertThat(findings.seals().get(2).fingerprint())
                    .isEqualTo(seals.at("/0/fingerprint").asText());
        }
    }

    @Test
    void nothingIsServedUntilTheNewKeyIsOnDisk() throws IOException, SQLException {
        DataFolder.copy(server.data(), backup);
        restore();
        server.alter("CREATE TRIGGER full BEFORE UPDATE ON session BEGIN SELECT RAISE(ABORT, 'full'); END");
        assertThat(server.ask("GET /api/rolls", ari.token(), null).status()).isEqualTo(503);
        server.alter("DROP TRIGGER full");
        roll(1);
        assertThat(get("api/rolls", ari).path("seals")).hasSize(2);
    }

    @Test
    void aGuestsFullSessionCanStillBeSavedAfterARestore() throws IOException, SQLException {
        server.alter("INSERT INTO lease VALUES ('" + gm.session() + "', 'guest', " + Long.MAX_VALUE + ", 1)");
        DataFolder.copy(server.data(), backup);
        restore();
        assertThat(get("api/export", gm).findValuesAsText("anew")).containsExactly("true", "true");
    }

    /** Gives the last throw's secret, as the player is shown it. */
    private String roll(int times) {
        TestSocket socket = server.connect(ari);
        for (int time = 0; time < times; time++) {
            socket.does("{'action':'rollDice','dice':'d20'}");
        }
        List<String> secrets = get("api/rolls", ari).findValuesAsText("secret");
        return secrets.get(secrets.size() - 1);
    }

    private JsonNode get(String path, Admitted seat) {
        return server.remote().call("GET", path, seat.token(), "");
    }

    private void restore() throws IOException {
        Path folder = Files.createTempDirectory("ritualist-test");
        Files.copy(backup.resolve("journal.db"), folder.resolve("journal.db"));
        server.startIn(folder);
    }
}
