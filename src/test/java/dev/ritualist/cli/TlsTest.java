package dev.ritualist.cli;

import static dev.ritualist.cli.TestCertificate.EC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritualist.bots.Remote;
import dev.ritualist.protocol.Admitted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TlsTest {
    private static final TestCertificate RSA = TestCertificate.make("RSA");

    @RegisterExtension
    final TestServer server = new TestServer();

    @TempDir
    Path folder;

    @Test
    void itServesTlsAndTakesARenewedCertificateOnceBothFilesFitWithoutDroppingAnyone() throws Exception {
        Admitted gm = server.open(Map.of());
        server.with("tls", EC.writeTo(folder)).restart();
        assertThat(server.banner())
                .contains("https://table.test:" + server.port() + "/#host=")
                .doesNotContain("http:");
        TestSocket socket =
                new TestSocket("wss://127.0.0.1:" + server.port() + "/ws", EC.trusted()).hello(gm.token(), null);

        Files.writeString(folder.resolve("fullchain.pem"), RSA.chain());
        server.renewCertificate();
        assertEveryGatewayShows(EC);

        RSA.writeTo(folder);
        server.renewCertificate();
        assertEveryGatewayShows(RSA);
        socket.does("{'action':'say','text':'Still here'}");
        socket.drop();
    }

    @Test
    void aBotThatDoesNotTrustTheCertificateSaysSo() throws IOException {
        server.with("tls", EC.writeTo(folder)).restart();
        assertThatThrownBy(() -> new Remote("https://127.0.0.1:" + server.port()).join("any", "Bot", true))
                .hasMessageStartingWith("TLS with https://127.0.0.1");
    }

    @Test
    void oneFileMayHoldBoth() throws Exception {
        String both = Files.writeString(folder.resolve("both.pem"), "\uFEFF" + EC.key() + EC.chain())
                .toString();
        server.with("tls", Map.of("certificate", both, "key", both)).restart();
        assertEveryGatewayShows(EC);
    }

    @Test
    void aFileThatCannotServeIsNamed() throws IOException {
        assertRefused(EC.key(), EC.chain(), "fullchain.pem is not a certificate in PEM form");
        assertRefused(EC.chain().substring(0, 200), EC.key(), "fullchain.pem is not a certificate in PEM form");
        assertRefused(EC.chain(), "", "privkey.pem is not an RSA or EC private key");
        assertRefused(EC.chain(), EC.key().replace("PRIVATE", "ENCRYPTED PRIVATE"), "with no passphrase");
        assertRefused(EC.chain(), RSA.key(), "privkey.pem is not");
        assertRefused(
                EC.chain(), TestCertificate.make("EC").key(), "privkey.pem is not the key of the first certificate");
        assertThatThrownBy(new Config.Tls("gone.pem", "gone.key")::read)
                .hasMessageContaining("There is no file")
                .hasMessageContaining("gone.pem");
        assertThatThrownBy(new Config.Tls("fullchain.pem", null)::read).hasMessageContaining("needs both");
    }

    private void assertRefused(String chain, String key, String why) throws IOException {
        Map<String, String> files = new TestCertificate(EC.certificate(), chain, key).writeTo(folder);
        assertThatThrownBy(new Config.Tls(files.get("certificate"), files.get("key"))::read)
                .hasMessageContaining(why);
    }

    /** Gateways take connections in turn. */
    private void assertEveryGatewayShows(TestCertificate expected) throws Exception {
        for (int loop = 0; loop < Runtime.getRuntime().availableProcessors(); loop++) {
            try (SSLSocket socket =
                    (SSLSocket) expected.trusted().getSocketFactory().createSocket("127.0.0.1", server.port())) {
                assertThat(socket.getSession().getPeerCertificates()).containsExactly(expected.certificate());
            }
        }
    }
}
