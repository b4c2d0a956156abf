package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.protocol.Admitted;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SecretsInLogsTest {
    @RegisterExtension
    final Printed log = new Printed();

    @RegisterExtension
    final TestServer server = new TestServer();

    @Test
    void notEvenAFaultOrASecretInTheWrongPlaceIsLogged() {
        Admitted gm = server.open(Map.of());
        String hostCode = server.hostLink().split("#host=", 2)[1];
        List<String> secrets = List.of(
                TestServer.HOST_KEY,
                hostCode,
                gm.token(),
                gm.invite(),
                server.join(gm, "Ari").token());
        for (String secret : secrets) {
            server.ask("GET /api/log/" + secret + "?token=" + secret, secret, "", "Referer", server.url() + secret);
            server.ask("POST /api/host", secret, "{\"code\":\"" + secret);
            try (RawSocket http = new RawSocket(server.port());
                    RawSocket socket = RawSocket.upgraded(server.port())) {
                http.write("GET /%zz" + secret + " HTTP/1.1\r\nHost: here\r\n\r\n")
                        .head();
                socket.send("{\"type\":\"hello\",\"token\":\"" + secret).end();
            }
        }
        // The fixed dice have no face to show, which is a fault.
        assertThat(server.connect(gm).refusal("{'action':'rollDice','dice':'d6'}"))
                .isEqualTo("fault");
        assertThat(log.traces()).hasSize(1);
        assertThat(log.toString()).contains(gm.session()).doesNotContain(secrets);
    }
}
