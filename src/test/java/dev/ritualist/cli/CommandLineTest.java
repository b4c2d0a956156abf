package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Json;
import dev.ritualist.table.Ward;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CommandLineTest {
    @RegisterExtension
    final TestServer server = new TestServer().rolling(3);

    @TempDir
    Path folder;

    private void assertStops(String sentence, String... args) throws IOException {
        try (Launched process = new Launched(folder, args)) {
            assertThat(process.lines()).singleElement().asString().contains(sentence);
            assertThat(process.exitCode()).isEqualTo(1);
        }
    }

    @Test
    void aPortInUseStopsTheStart() throws IOException {
        assertStops(
                "Port " + server.port() + " is already in use",
                "serve",
                "--host",
                "127.0.0.1",
                "--port",
                "" + server.port());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aKilledServerLeavesNoLibraryInTheTemporaryFolder() throws IOException {
        try (Launched killed = Launched.server(folder)) {
            killed.port();
        }
        assertThat(folder.toFile().list()).containsExactly("data");
    }

    @Test
    void aDataFolderInUseStopsTheStart() throws IOException {
        assertStops(
                "is in use by another Ritualist",
                "serve",
                "--host",
                "127.0.0.1",
                "--port",
                "0",
                "--data",
                server.data().toString());
    }

    @Test
    void theConfigurationInTheWorkingFolderIsRead() throws IOException {
        Files.writeString(folder.resolve("config.json"), "{\"prot\":1}");
        assertStops("In config.json: There is no \"prot\"", "--host", "127.0.0.1", "--port", "0");
    }

    @Test
    void theDemoPlaysARitualToItsEnd() throws IOException {
        try (Launched demo = new Launched(folder, "demo")) {
            assertThat(String.join("\n", demo.lines()))
                    .contains("Commune", "1d20")
                    .containsPattern("complete|fail")
                    .doesNotContain("Exception");
            assertThat(demo.exitCode()).isZero();
        }
    }

    @Test
    void theBenchmarkPlaysAtEachPace() throws IOException {
        try (Launched bench = new Launched(folder, "bench", "--tables=2", "--millis=100", "--warm-up=100")) {
            assertThat(bench.lines())
                    .filteredOn(line -> line.endsWith("%"))
                    .hasSize(3)
                    .last()
                    .asString()
                    .contains("in turn, 1,000/s");
            assertThat(bench.exitCode()).isZero();
        }
    }

    @Test
    void importPrintsAStatBlockAsJson() throws IOException {
        Files.writeString(folder.resolve("ward.txt"), (String) Ward.ADD_RITUAL.get("text"));
        try (Launched reader = new Launched(folder, "import", "ward.txt")) {
            String[] printed = String.join("\n", reader.lines()).split("\n", 2);
            assertThat(printed[0]).isEqualTo("Starfinder 1e stat block, for sf1e");
            assertThat(Json.object(printed[1].getBytes(UTF_8)).at("/scripts/0/steps"))
                    .hasSize(3);
        }
        assertStops("gone.txt cannot be read", "import", "gone.txt");
    }

    @Test
    void verifyChecksTheDiceOfASessionThatHasMovedServer() throws IOException {
        server.withRealDice().restart();
        Admitted first = server.open(Map.of());
        server.connect(first).does("{'action':'rollDice','dice':'d20'}");
        JsonNode file = server.remote().call("GET", "api/export", first.token(), "");
        String token = server.remote()
                .call("POST", "api/sessions/import", TestServer.HOST_KEY, file)
                .path("token")
                .asText();
        TestSocket gm = server.socket().hello(token, null);
        String seal = gm.view().at("/seals/0/fingerprint").asText();
        gm.does("{'action':'rollDice','dice':'d20'}");
        Files.writeString(
                folder.resolve("rolls.json"),
                server.remote().call("GET", "api/rolls", token, "").toString());
        try (Launched verify = new Launched(folder, "verify", "rolls.json", "--seal=" + seal)) {
            assertThat(verify.lines().get(0)).startsWith("Checked 2 throws");
            assertThat(verify.exitCode()).isZero();
        }
        assertStops("does not have the seal", "verify", "rolls.json", "--seal", "another");
    }

    @Test
    void aBotJoinsWithACharacterAndEndsWhenItIsRemoved() throws IOException {
        Admitted seat = server.open(Map.of());
        TestSocket gm = server.connect(seat);
        try (Launched bot = new Launched(folder, "bot", "--url", server.url(), "--invite", seat.invite())) {
            gm.await(view -> !view.path("seat/s2").path("characters").isEmpty());
            gm.does(Map.of("action", "say", "text", "\u001b[2Jwiped\nforged"));
            gm.does("{'action':'removeSeat','seat':'s2'}");
            assertThat(bot.lines()).contains("GM:  [2Jwiped forged");
            assertThat(bot.exitCode()).isZero();
        }
        assertStops("That invite opens no table", "bot", "--url", server.url(), "--invite", "NOPE");
    }
}
