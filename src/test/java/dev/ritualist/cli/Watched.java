package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.protocol.Admitted;
import dev.ritualist.rules.Copy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A server in a process of its own, with a heap of a given size, and all that it prints. */
final class Watched implements AutoCloseable {
    static final String HOST_KEY = "the-watched-servers-host-key";

    final int port;
    private final Launched process;
    private final CompletableFuture<String> log;

    /** {@code settings} are its variables, without the RITUALIST_. */
    Watched(Path folder, int heapMb, Map<String, String> settings) throws IOException {
        process = new Launched(
                folder,
                List.of("-Xmx" + heapMb + "m", "-XX:+ExitOnOutOfMemoryError"),
                Copy.with(settings, "HOST_KEY", HOST_KEY),
                "--host",
                "127.0.0.1",
                "--port",
                "0");
        port = process.port();
        log = CompletableFuture.supplyAsync(
                () -> String.join("\n", process.lines()), reading -> new Thread(reading).start());
    }

    Reply ask(String request, String bearer, Object body) {
        return Reply.to(port, request, bearer, body);
    }

    Admitted open(Map<String, Object> session) {
        return ask("POST /api/sessions", HOST_KEY, Copy.with(session, "system", session.getOrDefault("system", "sf1e")))
                .seat();
    }

    Admitted join(String invite) {
        return ask("POST /api/join", "", Map.of("invite", invite, "name", "Ari"))
                .seat();
    }

    TestSocket connect(Admitted seat) {
        return new TestSocket(port).hello(seat.token(), null);
    }

    /** How many objects of each class are alive in it. */
    String census() {
        try {
            String jcmd = Path.of(Spawned.JAVA).resolveSibling("jcmd").toString();
            Process counting = new ProcessBuilder(jcmd, "" + process.pid(), "GC.class_histogram").start();
            return new String(counting.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Stops it, and gives all that it printed after the GM's link. */
    String log() {
        close();
        return log.join();
    }

    @Override
    public void close() {
        process.kill();
    }
}
