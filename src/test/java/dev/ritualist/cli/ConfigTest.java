package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritualist.gateway.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {
    @TempDir
    Path folder;

    private Optional<Path> file(String json) throws IOException {
        return Optional.of(Files.writeString(folder.resolve("my.json"), json.replace('\'', '"')));
    }

    private static Site site(Map<String, Object> flags) {
        return Config.load(Optional.empty(), Map.of(), flags).site();
    }

    @Test
    void byDefaultPhonesOnTheNetworkCanReachIt() {
        assertThat(Config.load(Optional.empty(), Map.of(), Map.of()))
                .extracting(Config::host, Config::port, Config::data, Config::publicUrl, Config::trustedProxies)
                .containsExactly("0.0.0.0", 8642, "data", null, null);
    }

    @Test
    void flagsBeatVariablesWhichBeatTheFile() throws IOException {
        Config config = Config.load(
                file("\uFEFF{'port':1,\r\n'data':'filed','host':'filed','limits':{}}"),
                Map.of("RITUALIST_PORT", "2", "RITUALIST_DATA", "2027", "RITUALIST_LIMITS_COMMANDS_PER_SECOND", "5"),
                Map.of("port", 3));
        assertThat(List.of(
                        config.host(),
                        config.port(),
                        config.data(),
                        config.limits().commandsPerSecond()))
                .isEqualTo(List.of("filed", 3, "2027", 5));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'prot':80}                         | There is no "prot"; the choices are
            {'limits':{'commandsPerSec':1}}     | There is no "limits.commandsPerSec"
            {'limits':{'commandsPerSecond':0}}  | "limits.commandsPerSecond" must be from 1
            {'limits':5}                        | "limits" must be an object.
            {'port':'eighty'}                   | "port" must be a whole number.
            {'port':{}}                         | "port" must be a whole number.
            {'port':70000}                      | "port" must be from 0 to 65,535, not 70,000.
            {'port':null}                       | "port" is required.
            {'publicUrl':'games.example'}       | "publicUrl" must be an address
            {'trustedProxies':'nginx'}          | "trustedProxies" takes addresses and ranges
            {'port':80,}                        | not valid JSON at line 1, column 12.
            []                                  | must be a JSON object.
            """)
    void aWrongKeyOrValueIsNamedWithItsFile(String json, String cause) throws IOException {
        Optional<Path> file = file(json);
        assertThatThrownBy(() -> Config.load(file, Map.of(), Map.of()))
                .isInstanceOf(Stop.class)
                .hasMessageContaining("my.json")
                .hasMessageContaining(cause);
    }

    @Test
    void aWrongVariableOrAMissingFileIsNamed() {
        assertThatThrownBy(() -> Config.load(Optional.empty(), Map.of("RITUALIST_PORT", "x"), Map.of()))
                .hasMessage("In RITUALIST_PORT: \"port\" must be a whole number.");
        assertThatThrownBy(() -> Config.load(Optional.of(folder.resolve("gone.json")), Map.of(), Map.of()))
                .hasMessageContaining("gone.json");
    }

    @Test
    void thePublicUrlIsWhatIsPrinted() {
        assertThat(Serve.banner(
                        site(Map.of("host", "127.0.0.1", "publicUrl", "https://games.example/rituals")), 1, "CODE"))
                .contains("https://games.example/rituals/#host=CODE")
                .doesNotContain("127.0.0.1");
        assertThat(Serve.banner(site(Map.of("host", "table.example")), 80, "CODE"))
                .containsPattern("Players go to: +http://table.example:80/\n");
    }
}
