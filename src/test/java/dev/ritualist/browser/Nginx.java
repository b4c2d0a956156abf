package dev.ritualist.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.cli.TestCertificate;
import dev.ritualist.cli.TestServer;
import dev.ritualist.cli.TestSocket;
import dev.ritualist.journal.TestPostgres;
import dev.ritualist.protocol.Admitted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A real nginx on loopback, and a server behind it, both set up from the blocks in docs/hosting.md. */
final class Nginx implements AutoCloseable {
    final int port = TestPostgres.freePort();

    private final Process process;

    /** {@code edit} is a host's change to nginx's block. */
    Nginx(TestServer server, Path folder, UnaryOperator<String> edit) throws IOException {
        String section = Files.readString(Path.of("docs/hosting.md")).split("### Behind nginx", -1)[1];
        TestSocket.json(block(section, "json").replace("games.example", Chromium.HOME_NETWORK + ":" + port))
                .forEachEntry(server::with);
        server.restart();
        TestCertificate.EC.writeTo(Files.createDirectories(folder));
        String site = edit.apply(block(section, "nginx"))
                .replace("/etc/letsencrypt/live/games.example", folder.toString())
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace(":8642", ":" + server.port());
        Path config = Files.writeString(folder.resolve("nginx.conf"), """
                daemon off; master_process off; pid nginx.pid; error_log stderr notice;
                events {}
                http {
                  access_log off;
                  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
                  %s
                }""".formatted(site));
        process = new ProcessBuilder(program(), "-e", "stderr", "-p", folder.toString(), "-c", config.toString())
                .redirectErrorStream(true)
                .start();
        awaitListening();
    }

    String url() {
        return "https://" + Chromium.HOME_NETWORK + ":" + port + "/rituals/";
    }

    TestSocket connect(Admitted seat) throws IOException, GeneralSecurityException {
        return new TestSocket("wss://127.0.0.1:" + port + "/rituals/ws", TestCertificate.EC.trusted())
                .hello(seat.token(), null);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    /** It gives its version once it has opened its ports. */
    private void awaitListening() {
        List<String> said = new ArrayList<>();
        boolean listening = process.inputReader(UTF_8)
                .lines()
                .peek(said::add)
                .anyMatch(line -> line.matches(".*notice.* nginx/.*"));
        assertThat(listening).as("nginx started: %s", said).isTrue();
    }

    private static String block(String page, String language) {
        return page.split("```" + language, 2)[1].split("```", 2)[0];
    }

    /** Debian keeps it off ordinary users' PATH. */
    private static String program() {
        return Files.isExecutable(Path.of("/usr/sbin/nginx")) ? "/usr/sbin/nginx" : "nginx";
    }
}
