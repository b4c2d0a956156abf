package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Ritualist in a process of its own, as its users start it. */
final class Launched implements AutoCloseable {
    private final Process process;
    private final BufferedReader output;

    Launched(Path folder, String... args) throws IOException {
        this(folder, List.of(), Map.of("LIMITS_COMMANDS_PER_SECOND", "1000000"), args);
    }

    /** {@code flags} are for its JVM, and {@code settings} are its variables, without the RITUALIST_. */
    Launched(Path folder, List<String> flags, Map<String, String> settings, String... args) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(Spawned.JAVA, "-XX:TieredStopAtLevel=1", "-Dorg.sqlite.tmpdir=" + folder));
        command.addAll(flags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("RITUALIST_"));
        settings.forEach((name, value) -> builder.environment().put("RITUALIST_" + name, value));
        process = builder.start();
        output = process.inputReader(UTF_8);
    }

    static Launched server(Path folder) throws IOException {
        return new Launched(folder, "--host", "127.0.0.1", "--port", "0");
    }

    /** A server on a test server's data, which must be stopped. */
    static Launched inPlaceOf(TestServer server) throws IOException {
        return new Launched(server.data(), "--host", "127.0.0.1", "--port", "0", "--data", ".");
    }

    /** The port in the GM's link, once that is printed. */
    int port() {
        Pattern link = Pattern.compile("http://127.0.0.1:(\\d+)/#host=\\S+");
        return output.lines()
                .flatMap(line -> link.matcher(line).results())
                .map(found -> Integer.parseInt(found.group(1)))
                .findFirst()
                .orElseThrow();
    }

    /** All that it prints from here to its end. */
    List<String> lines() {
        return output.lines().toList();
    }

    /** The same, as it is printed. */
    Stream<String> output() {
        return output.lines();
    }

    int exitCode() {
        return process.onExit().join().exitValue();
    }

    long pid() {
        return process.pid();
    }

    /** Sends SIGTERM. */
    void terminate() {
        process.toHandle().destroy();
    }

    boolean exitsWithin(int seconds) throws InterruptedException {
        return process.waitFor(seconds, TimeUnit.SECONDS);
    }

    /** Kills it as kill -9 does. */
    void kill() {
        // Through its handle, which leaves what it printed to be read.
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
