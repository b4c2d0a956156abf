package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.dice.Dice;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Plays the example in the protocol's reference. */
class ProtocolExampleTest {
    private static final Pattern LINE = Pattern.compile("(?m)^(gm|ari) +([→←]) (.*)$");

    @RegisterExtension
    final TestServer server = new TestServer();

    @Test
    void theServerAnswersAsTheExampleSays() throws IOException {
        Admitted gm = server.open(Map.of());
        String example = Files.readString(Path.of("docs/protocol.md"))
                .replace("GM_TOKEN", gm.token())
                .replace("ARI_TOKEN", server.join(gm, "Ari").token());
        Map<String, TestSocket> sockets = Map.of("gm", server.socket(), "ari", server.socket());
        server.dice.willShow(14);
        LINE.matcher(example).results().forEach(line -> {
            TestSocket socket = sockets.get(line.group(1));
            if (line.group(2).equals("→")) {
                socket.send(line.group(3));
            } else {
                assertHolds(
                        socket.until(message -> !message.has("online")),
                        Json.object(line.group(3).getBytes(UTF_8)));
            }
        });
        assertThat(server.dice.rolled()).containsExactly(Dice.D20);
    }

    private static void assertHolds(JsonNode actual, JsonNode shown) {
        if (shown.isValueNode() || shown.isEmpty()) {
            assertThat(actual).isEqualTo(shown);
        }
        shown.properties().forEach(field -> assertHolds(actual.path(field.getKey()), field.getValue()));
        for (int i = 0; shown.isArray() && i < shown.size(); i++) {
            assertHolds(actual.path(i), shown.get(i));
        }
    }
}
