package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.bots.Remote;
import dev.ritualist.protocol.Admitted;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The kernel refuses the server's writes, as its limit on the size of a file is lowered while it runs. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs prlimit")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FullDiskTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    @Test
    void commandsAreRefusedWithAReasonNothingIsBroadcastAndPlayResumes() throws IOException {
        Admitted seat = server.open(Map.of());
        Admitted other = server.join(seat, "Ari");
        server.stop();
        List<String> said;
        try (Launched process = Launched.inPlaceOf(server)) {
            int port = process.port();
            TestSocket gm = new TestSocket(port).hello(seat.token(), null);
            TestSocket ari = new TestSocket(port).hello(other.token(), null);
            gm.does(say("Before"));
            long seq = gm.seq();

            // Room for part of one more commit, which is then torn.
            limitFiles(process, Files.size(server.data().resolve("journal.db-wal")) + 5000 + ":");
            List<String> held = List.of("One", "Two", "Three");
            held.forEach(text -> gm.post(text, say(text)));
            for (String id : held) {
                JsonNode answer = gm.answer(id);
                assertThat(answer.path("code").asText()).isEqualTo("unavailable");
                assertThat(answer.path("message").asText()).contains("disk");
            }
            assertThatThrownBy(() -> new Remote("127.0.0.1:" + port).join(seat.invite(), "Bo", false))
                    .hasMessageContaining("disk");
            assertThat(ari.catchUp().seq()).isEqualTo(seq);
            assertThat(new TestSocket(port).hello(other.token(), null).view()).isEqualTo(ari.view());

            limitFiles(process, "unlimited:");
            held.forEach(text -> gm.post(text, say(text)));
            assertThat(gm.answer("Three").path("seq").asLong()).isEqualTo(seq + 3);
            said = ari.catchUp().texts();
            assertThat(ari.seq()).isEqualTo(seq + 3);
        }
        server.start();
        assertThat(server.connect(other).texts()).isEqualTo(said);
    }

    private static Map<String, String> say(String text) {
        return Map.of("action", "say", "text", text);
    }

    private static void limitFiles(Launched process, String bytes) throws IOException {
        Process prlimit = new ProcessBuilder("prlimit", "--pid=" + process.pid(), "--fsize=" + bytes).start();
        assertThat(prlimit.onExit().join().exitValue()).isZero();
    }
}
