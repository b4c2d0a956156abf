package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.protocol.Admitted;
import dev.ritualist.rules.Copy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A server in a process of its own, with a heap of a given size, and all that it prints. */
final class Watched implements AutoCloseable {
    static final String HOST_KEY = "the-watched-servers-host-key";
    private static final Pattern LINK = Pattern.compile(":(\\d+)/#host=");

    final int port;
    private final Process process;
    private final CompletableFuture<String> log;

    /** {@code settings} are its variables, without the RITUALIST_. */
    Watched(Path folder, int heapMb, Map<String, String> settings) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Launched.JAVA, "-Xmx" + heapMb + "m", "-XX:+ExitOnOutOfMemoryError", "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of(
                "-Dorg.sqlite.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "--host",
                "127.0.0.1",
                "--port",
                "0"));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("RITUALIST_"));
        builder.environment().put("RITUALIST_HOST_KEY", HOST_KEY);
        settings.forEach((name, value) -> builder.environment().put("RITUALIST_" + name, value));
        process = builder.start();
        BufferedReader output = process.inputReader(UTF_8);
        var link = output.lines()
                .flatMap(line -> LINK.matcher(line).results())
                .findFirst()
                .orElseThrow();
        port = Integer.parseInt(link.group(1));
        log = CompletableFuture.supplyAsync(
                () -> output.lines().collect(Collectors.joining("\n")), reading -> new Thread(reading).start());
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
            String jcmd = Path.of(Launched.JAVA).resolveSibling("jcmd").toString();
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
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }
}
