package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritualist.gateway.Metrics;
import dev.ritualist.journal.TestPostgres;
import dev.ritualist.protocol.Admitted;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MetricsTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    @Test
    void theyAreOffUnlessAskedForAndThenOnLoopback() {
        assertThat(Config.load(Optional.empty(), Map.of(), Map.of()).metrics())
                .extracting(Metrics.Address::enabled, Metrics.Address::host)
                .containsExactly(false, "127.0.0.1");
    }

    @Test
    void theyCountPlayAndAFailingDiskOnAPortOfTheirOwn() throws Exception {
        int port = TestPostgres.freePort();
        server.with("metrics", Map.of("enabled", true, "port", port)).restart();
        assertThat(server.ask("GET /metrics", TestServer.HOST_KEY, "").status()).isEqualTo(404);
        Admitted seat = server.open(Map.of());
        server.open(Map.of());
        TestSocket gm = server.connect(seat);
        server.connect(server.join(seat, "Ari"));
        double before = scrape(port).get("ritualist_writes_total");
        gm.does("{'action':'say','text':'One'}");
        gm.does("{'action':'say','text':'Two'}");

        server.alter("CREATE TRIGGER broken BEFORE INSERT ON change BEGIN SELECT RAISE(ABORT, 'full'); END");
        assertThat(gm.refusal("{'action':'say','text':'Three'}")).isEqualTo("unavailable");
        assertThat(scrape(port))
                .containsEntry("ritualist_sockets", 2.0)
                .containsEntry("ritualist_live_sessions", 1.0)
                .containsEntry("ritualist_writes_total", before + 2)
                .containsEntry("ritualist_write_failures_total", 1.0)
                .allSatisfy((name, value) -> assertThat(value).as(name).isPositive());
        assertThat(saving()).isFalse();

        server.alter("DROP TRIGGER broken");
        gm.does("{'action':'say','text':'Three'}");
        assertThat(saving()).isTrue();
    }

    @Test
    void aPortInUseIsNamedWithItsSetting() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            server.with("metrics", Map.of("enabled", true, "port", taken.getLocalPort()));
            assertThatThrownBy(server::restart).isInstanceOf(Stop.class).hasMessageContaining("\"metrics.port\"");
        }
    }

    private boolean saving() {
        return server.remote().call("GET", "health", "", "").path("saving").asBoolean();
    }

    private static Map<String, Double> scrape(int port) {
        return Reply.to(port, "GET /metrics", "", "")
                .text()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" ", 2))
                .collect(Collectors.toMap(figure -> figure[0], figure -> Double.valueOf(figure[1])));
    }
}
