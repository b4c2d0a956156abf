package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritualist.dice.Hashes;
import dev.ritualist.protocol.Admitted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DurabilityTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    @Test
    void afterKillNineEveryAcknowledgedActionIsThereOnce(@TempDir Path folder) throws IOException {
        String java = Spawned.JAVA + " -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
        try (Launched soak = new Launched(folder, "soak", "--kills", "3", "--tables", "1", "--java", java)) {
            assertThat(soak.lines()).anyMatch(line -> line.matches("[1-9]\\d+ actions were acknowledged, and each .*"));
            assertThat(soak.exitCode()).isZero();
        }
    }

    @Test
    void anUpdateGoesOutOnlyOnceItIsCommitted() throws SQLException {
        TestSocket gm = server.connect(server.open(Map.of()));
        gm.catchUp();
        try (Connection other = server.journal();
                Statement sql = other.createStatement()) {
            sql.execute("BEGIN IMMEDIATE");
            gm.post("k", "{'action':'say','text':'hi'}");
            for (int trip = 0; trip < 50; trip++) {
                gm.send(Map.of("type", "ping"));
                assertThat(gm.next().path("type").asText()).isEqualTo("pong");
            }
            sql.execute("ROLLBACK");
        }
        assertThat(gm.answer("k").path("seq").asInt()).isEqualTo(2);
    }

    @Test
    void aFailedWriteIsAnsweredUnavailableHarmsNoOtherSessionAndCanBeSentAgain() throws SQLException {
        Admitted seat = server.open(Map.of());
        TestSocket gm = server.connect(seat);
        TestSocket other = server.connect(server.open(Map.of()));
        server.alter(
                "CREATE TRIGGER full BEFORE INSERT ON change WHEN NEW.body LIKE '%first%' BEGIN SELECT RAISE(FAIL, 'full'); END");
        gm.post("k1", "{'action':'renameSession','name':'first'}");
        other.post("k1", "{'action':'say','text':'elsewhere'}");
        assertThat(gm.answer("k1").path("code").asText()).isEqualTo("unavailable");
        assertThat(other.answer("k1").path("seq").asInt()).isEqualTo(2);
        assertThat(gm.catchUp().seq()).isEqualTo(1);
        server.alter("DROP TRIGGER full");
        gm.post("k1", "{'action':'renameSession','name':'first'}");
        assertThat(gm.answer("k1").path("seq").asInt()).isEqualTo(2);
        assertThat(gm.view()).isEqualTo(server.connect(seat).view());
    }

    /** As a newer server leaves it when it is killed, and as its backup is. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aNewerFormatIsRefusedAndNotAByteOfItsFolderChanges(boolean killed, @TempDir Path folder) throws Exception {
        server.alter("PRAGMA user_version = 99");
        server.alter("PRAGMA wal_checkpoint");
        server.open(Map.of());
        if (killed) {
            for (String file : List.of("journal.db", "journal.db-wal", "journal.db-shm")) {
                Files.copy(server.data().resolve(file), folder.resolve(file));
            }
        } else {
            server.alter("VACUUM INTO '" + folder.resolve("journal.db") + "'");
        }
        Map<Path, String> before = contents(folder);

        assertThatThrownBy(() -> new TestServer().startIn(folder))
                .isInstanceOf(Stop.class)
                .hasMessageContaining("a newer Ritualist");
        assertThatThrownBy(() -> DataFolder.existingJournal(folder)).hasMessageContaining("a newer Ritualist");
        assertThat(contents(folder)).isEqualTo(before);
    }

    private static Map<Path, String> contents(Path folder) throws IOException {
        Map<Path, String> contents = new HashMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                contents.put(file, HexFormat.of().formatHex(Hashes.sha256(Files.readAllBytes(file))));
            }
        }
        return contents;
    }
}
