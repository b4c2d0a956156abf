package dev.ritualist.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.cli.TestCertificate;
import dev.ritualist.cli.TestServer;
import dev.ritualist.cli.TestSocket;
import dev.ritualist.protocol.Admitted;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class BehindNginxTest extends AtTheTable {
    @RegisterExtension
    final TestServer unpinged = new TestServer();

    @TempDir
    Path folder;

    @Test
    void h1ThePageItsSocketAndItsInviteWorkUnderAPathWithTls() throws IOException {
        try (Nginx nginx = new Nginx(server, folder, same -> same)) {
            String printed = server.banner().replaceFirst("(?s).*?(http\\S+).*", "$1");
            assertThat(printed).startsWith(nginx.url() + "#host=");
            Tab gm = device(1280, 800);
            gm.page().navigate(printed);
            String invite = gm.tap("New session", "Set the table", "Invite")
                    .field("Link")
                    .inputValue();
            assertThat(invite).startsWith(nginx.url() + "#join=");

            Tab ari = device(360, 680);
            ari.page().navigate(invite.replace("/#", "#"));
            ari.fill("Your name", "Ari").tap("Join the table", "Play Brakka");
            gm.closesDialog().sees("Brakka").fill("Message", "Can you hear me?").tap("Send");
            ari.sees("Can you hear me?");
        }
    }

    @Test
    void h1ThePageNamesAProxyThatDropsTheUpgrade() throws IOException {
        Admitted gm = server.open(Map.of());
        try (Nginx nginx = new Nginx(server, folder, block -> block.replaceAll(".*(Upgrade|Connection) .*", ""))) {
            Tab tab = device(360, 680);
            tab.page().navigate(nginx.url() + "#seat=" + gm.token());
            tab.sees("A proxy is in the way").sees("must pass on the Upgrade");
        }
    }

    /** Thirty times as fast. The clock is a second server, too slow to ping, whose socket nginx drops at each timeout. */
    @Test
    void h2ASilentTableOutlastsTheProxysIdleTimeout() throws Exception {
        UnaryOperator<String> hasty = block -> block.replace("timeout 60s", "timeout 2s");
        Admitted seat = server.open(Map.of());
        Admitted other = unpinged.open(Map.of());
        try (Nginx nginx = new Nginx(server.with("pingMillis", usualPingMillis() / 30), folder, hasty);
                Nginx clock = new Nginx(unpinged, folder.resolve("clock"), hasty)) {
            TestSocket gm = nginx.connect(seat);
            TestSocket ari = nginx.connect(server.join(seat, "Ari"));
            for (int timeout = 0; timeout < 2; timeout++) {
                assertThat(clock.connect(other).closeCode()).isEqualTo(1006);
            }
            gm.does("{'action':'say','text':'Where were we?'}");
            assertThat(ari.catchUp().texts()).last().asString().contains("Where were we?");
        }
    }

    @Test
    void wrongGuessesCountAgainstTheClientAndNotTheProxyOrWhomItClaimsToBe() throws Exception {
        try (Nginx nginx = new Nginx(server.with("limits", Map.of("wrongGuessesPerMinute", 1)), folder, same -> same)) {
            assertThat(guess(nginx, "127.0.0.2", "192.0.2.1")).contains(" 401 ");
            assertThat(guess(nginx, "127.0.0.2", "192.0.2.2")).contains(" 429 ");
            assertThat(guess(nginx, "127.0.0.3", "127.0.0.2")).contains(" 401 ");
        }
    }

    private static String guess(Nginx nginx, String from, String claimed) throws Exception {
        try (Socket socket = TestCertificate.EC
                .trusted()
                .getSocketFactory()
                .createSocket("127.0.0.1", nginx.port, InetAddress.getByName(from), 0)) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream()
                    .write(
                            "GET /rituals/api/rolls HTTP/1.0\r\nHost: table.test\r\nAuthorization: Bearer wrong\r\nX-Forwarded-For: %s\r\n\r\n"
                                    .formatted(claimed)
                                    .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static int usualPingMillis() throws IOException {
        return TestSocket.json(Files.readString(Path.of("config.json")))
                .path("pingMillis")
                .asInt();
    }
}
