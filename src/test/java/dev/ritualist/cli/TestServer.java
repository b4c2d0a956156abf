package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.bots.Remote;
import dev.ritualist.dice.DiceSource;
import dev.ritualist.dice.FixedDice;
import dev.ritualist.dice.ServerDice;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.rules.Copy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A real server on loopback for each test, with its own data folder and fixed dice. Use it as an extension. */
public final class TestServer implements BeforeEachCallback, AfterEachCallback {
    public static final String HOST_KEY = "test-host-key";

    public final FixedDice dice = new FixedDice();
    private final Map<String, Object> settings = new HashMap<>(Map.of(
            "host",
            "127.0.0.1",
            "botDelayMillis",
            0,
            "limits",
            Map.of("commandsPerSecond", 1_000_000, "wrongGuessesPerMinute", 1_000_000)));
    private final List<TestSocket> sockets = new ArrayList<>();
    private volatile Duration ahead = Duration.ZERO;
    private Function<byte[], DiceSource> diceOfSession = key -> dice;
    private String hostKey = HOST_KEY;
    private Path data;
    private Server server;
    private Remote remote;
    private int port;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        data = Files.createTempDirectory("ritualist-test");
        start();
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        sockets.forEach(TestSocket::drop);
        stop();
        new Scratch(data).close();
    }

    /** Overrides a key of the configuration from the next start on. */
    public TestServer with(String key, Object value) {
        settings.put(key, value);
        return this;
    }

    /** Another host key, from the next start on. */
    public TestServer keyed(String key) {
        hostKey = key;
        return this;
    }

    /** Seeded dice in place of the fixed ones, from the next start on. */
    public TestServer rolling(long seed) {
        ServerDice seeded = new ServerDice(Long.toString(seed).getBytes(UTF_8));
        // Clients' ids are random, so they are left out.
        diceOfSession =
                key -> (draw, rolled) -> seeded.faces(new DiceSource.Draw(draw.number(), draw.index(), ""), rolled);
        return this;
    }

    /** These dice in every session, from the next start on. */
    public TestServer rolling(DiceSource source) {
        diceOfSession = key -> source;
        return this;
    }

    /** The dice that users get, from the next start on, for a test that no face matters to. */
    public TestServer withRealDice() {
        diceOfSession = ServerDice::new;
        return this;
    }

    /** Starts it, on the same port as before. */
    public void start() {
        settings.putAll(Map.of("port", port, "data", data.toString()));
        Config config = Config.load(Optional.empty(), Map.of(), settings);
        server = new Server(config, Optional.of(hostKey), () -> Instant.now().plus(ahead), diceOfSession);
        port = server.port();
        remote = new Remote(url());
    }

    /** Starts it on another data folder, which goes when the test ends. */
    public void startIn(Path folder) throws IOException {
        stop();
        if (data != null) {
            new Scratch(data).close();
        }
        data = folder;
        start();
    }

    public void stop() {
        if (server != null) {
            server.close();
            server = null;
        }
    }

    public void restart() {
        stop();
        start();
    }

    /** Puts the server's clock forward. It notices at a restart, or when a session changes or a socket comes or goes. */
    public void advance(Duration time) {
        ahead = ahead.plus(time);
    }

    public int port() {
        return port;
    }

    /** With its final slash. */
    public String url() {
        return "http://127.0.0.1:" + port + "/";
    }

    /** The link that the server prints for the GM. */
    public String hostLink() {
        return url() + "#host=" + server.hostCode();
    }

    /** What it prints at the start. */
    public String banner() {
        return Serve.banner(server.site(), port, server.hostCode());
    }

    /** What it does each minute, with TLS on. */
    public void renewCertificate() {
        server.renewCertificate().await();
    }

    public Path data() {
        return data;
    }

    /** A connection to the journal, behind the server's back. */
    public Connection journal() throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + data.resolve("journal.db"));
    }

    public void alter(String statement) throws SQLException {
        try (Connection other = journal();
                Statement sql = other.createStatement()) {
            sql.execute(statement);
        }
    }

    public Remote remote() {
        return remote;
    }

    /** Opens a Starfinder 1e session, with any other fields of the request. */
    public Admitted open(Map<String, Object> fields) {
        return remote.open(hostKey, Copy.with(fields, "system", fields.getOrDefault("system", "sf1e")));
    }

    public Admitted join(Admitted gm, String name) {
        return remote.join(gm.invite(), name, false);
    }

    /** An HTTP call such as "GET /health", with any more headers as names and values. Text is sent as it is. */
    public Reply ask(String request, String bearer, Object body, String... headers) {
        return Reply.to(port, request, bearer, body, headers);
    }

    /** A socket that has said nothing yet. */
    public TestSocket socket() {
        TestSocket socket = new TestSocket(port);
        sockets.add(socket);
        return socket;
    }

    /** A socket that has been welcomed to this seat. */
    public TestSocket connect(Admitted seat) {
        return socket().hello(seat.token(), null);
    }
}
