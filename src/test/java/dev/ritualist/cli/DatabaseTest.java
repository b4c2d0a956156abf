package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.journal.TestPostgres;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.table.Ward;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Tag("installed")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DatabaseTest {
    @RegisterExtension
    final TestServer server = new TestServer().withRealDice();

    private final TestPostgres postgres = TestPostgres.shared();
    private final String database = postgres.newDatabase();

    @Test
    void aDataFolderMovesOverWithItsTokensInvitesDiceAndShelf() throws IOException {
        Party party = new Party(server);
        for (int roll = 0; roll < 250; roll++) {
            party.gm.post("k" + roll, "{'action':'rollDice','dice':'d20','label':'caf\u00e9 \ud83c\udfb2'}");
        }
        party.gm.catchUp();
        String shelf =
                server.ask("GET /api/shelf/sf1e", TestServer.HOST_KEY, "").text();
        assertThat(move()).as("while the server runs").isEqualTo(1);
        server.stop();
        assertThat(move()).isZero();
        assertThat(move()).as("a second time").isEqualTo(1);
        Files.delete(server.data().resolve("journal.db"));
        server.with("database", database).start();

        TestSocket gm = server.socket().hello(party.gmSeat.token(), 0L);
        assertThat(gm.view()).isEqualTo(party.gm.view());
        assertThat(gm.log).containsAll(party.gm.log);
        gm.post("k249", "{'action':'rollDice','dice':'d20'}");
        assertThat(gm.answer("k249").path("type").asText()).isEqualTo("duplicate");
        server.connect(server.join(party.gmSeat, "Dee")).does("{'action':'rollDice','dice':'d20'}");
        server.connect(party.seats.get("Lia")).does(Ward.act("gatherPower", "lia"));
        assertThat(server.ask("GET /api/shelf/sf1e", TestServer.HOST_KEY, "").text())
                .contains("Test Ward")
                .isEqualTo(shelf);
        Path file = Files.writeString(
                server.data().resolve("session.json"),
                server.ask("GET /api/export", party.gmSeat.token(), "").text());
        assertThat(Main.run("verify", file.toString())).isZero();
        assertThat(server.data().resolve("journal.db")).doesNotExist();
    }

    @Test
    void aSessionWhoseDiceKeyIsBlankedAsAfterADumpGetsNewDice() throws SQLException {
        server.with("database", database).restart();
        Admitted seat = server.open(Map.of());
        JsonNode seals = server.connect(seat).view().path("seals");
        server.stop();
        try (Connection host = DriverManager.getConnection(database);
                Statement sql = host.createStatement()) {
            sql.execute("UPDATE session SET dice = NULL");
        }
        server.start();
        JsonNode anew = server.connect(seat).view().path("seals");
        assertThat(anew).isNotEqualTo(seals);
        server.restart();
        assertThat(server.connect(seat).view().path("seals")).isEqualTo(anew);
    }

    @Test
    void whileTheDatabaseIsDownSocketsStayOpenAndCommandsAreUnavailable() {
        server.with("database", database).restart();
        Admitted seat = server.open(Map.of());
        TestSocket gm = server.connect(seat);
        postgres.crash();
        try {
            assertThat(gm.refusal("{'action':'say','text':'Hello?'}")).isEqualTo("unavailable");
            assertThat(gm.refusal("{'action':'say','text':'Anyone?'}")).isEqualTo("unavailable");
            assertThat(server.ask("GET /api/rolls", seat.token(), "").outcome()).isEqualTo("503 unavailable");
        } finally {
            postgres.start();
        }
        JsonNode answer;
        do {
            answer = gm.submit("{'action':'say','text':'There you are'}");
        } while (answer.path("code").asText().equals("unavailable"));
        assertThat(answer.path("seq").asInt()).isEqualTo(2);
    }

    @Test
    void aMisspeltFlagDoesNotPrintThePassword(@TempDir Path folder) throws IOException {
        try (Launched process = new Launched(folder, "export", "--databse=" + database)) {
            assertThat(String.join("\n", process.lines())).contains("--databse").doesNotContain(TestPostgres.PASSWORD);
        }
    }

    private int move() {
        return Main.run("move", "--data", server.data().toString(), "--database", database);
    }
}
