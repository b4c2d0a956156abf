package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.table.Ward;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BackupTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    @TempDir
    Path folder;

    @Test
    void aBackupMadeDuringPlayRestoresToOneMomentOfIt() throws Exception {
        Party party = new Party(server);
        Files.writeString(server.data().resolve("host.key"), "the key");
        party.ari.does(Ward.act("pass", "ari"));
        long before = party.ari.seq();
        Map<Long, JsonNode> views =
                new HashMap<>(Map.of(before, party.ari.view().deepCopy()));
        try (Launched backup =
                new Launched(folder, "backup", "a copy", "--data", server.data().toString())) {
            while (!backup.exitsWithin(0)) {
                party.gm.does(Map.of("action", "renameSession", "name", "Night " + views.size()));
                views.put(party.ari.catchUp().seq(), party.ari.view().deepCopy());
            }
            assertThat(backup.lines()).singleElement().asString().startsWith("Backed up to a copy.");
        }
        Path copy = folder.resolve("a copy");
        assertThat(copy.toFile().list()).containsExactlyInAnyOrder("journal.db", "host.key");

        server.startIn(copy);
        TestSocket ari = server.socket().hello(party.seats.get("Ari").token(), 0L);
        // One more change has sealed the dice anew.
        long copied = ari.seq() - 1;
        assertThat(copied).isGreaterThan(before);
        assertThat(ari.view().<ObjectNode>deepCopy().<JsonNode>without("seals"))
                .isEqualTo(views.get(copied).<ObjectNode>deepCopy().without("seals"));
        assertThat(ari.log).isEqualTo(party.ari.log.subList(0, ari.log.size()));
        // The name is stored twice, in one commit.
        assertThat(server.remote()
                        .call("GET", "api/sessions", TestServer.HOST_KEY, Map.of())
                        .at("/0/name"))
                .isEqualTo(ari.view().at("/session/name"));
        server.connect(server.join(party.gmSeat, "Dee")).does("{'action':'say','text':'We go on'}");
    }

    @Test
    void aBackupOfPostgresIsLeftToPgDump() throws IOException {
        String database = "jdbc:postgresql://127.0.0.1:" + server.port() + "/games?user=gm&password=hunter2";
        try (Launched backup =
                new Launched(folder, "backup", "a copy", "--data", server.data().toString(), "--database", database)) {
            assertThat(backup.lines())
                    .singleElement()
                    .asString()
                    .contains("pg_dump")
                    .doesNotContain("hunter2");
            assertThat(backup.exitCode()).isEqualTo(1);
        }
        assertThat(folder.resolve("a copy")).doesNotExist();
    }

    @Test
    void aBackupOverwritesNothing() throws IOException {
        Files.writeString(folder.resolve("journal.db"), "last week's");
        assertThatThrownBy(() -> DataFolder.copy(server.data(), folder)).hasMessageContaining("is not empty");
        assertThat(folder.resolve("journal.db")).hasContent("last week's");
    }
}
