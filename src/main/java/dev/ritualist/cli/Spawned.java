package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A throwaway server on loopback, in a process of its own. Closing it is a kill -9. */
record Spawned(Process process) implements AutoCloseable {
    private static final Pattern PORT = Pattern.compile(":(\\d+)/#host=");

    /** {@code java} is what starts its JVM. It does not wait for the server to be ready. */
    static Spawned server(List<String> java, Path data, String hostKey) {
        List<String> command = new ArrayList<>(java);
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        command.add("-Dorg.slf4j.simpleLogger.log.dev.ritualist=warn");
        // A process that is killed leaves its temporary files behind.
        command.addAll(List.of("-Djava.io.tmpdir=" + data, "-cp", classPath, Main.class.getName()));
        command.addAll(List.of("serve", "--host", "127.0.0.1", "--port", "0", "--data", data.toString()));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(data.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().removeIf(name -> name.startsWith("RITUALIST_"));
        builder.environment().put("RITUALIST_HOST_KEY", hostKey);
        builder.environment().put("RITUALIST_LIMITS_COMMANDS_PER_SECOND", "1000000");
        try {
            return new Spawned(builder.start());
        } catch (IOException e) {
            throw new Stop(String.join(" ", java) + " cannot be run; say how to start Java with --java.");
        }
    }

    /** Waits until it is ready. Ask once. */
    int port() {
        return process.inputReader(UTF_8)
                .lines()
                .flatMap(line -> PORT.matcher(line).results())
                .map(found -> Integer.parseInt(found.group(1)))
                .findFirst()
                .orElseThrow(() -> new Stop("The server did not start."));
    }

    long cpuNanos() {
        return process.info().totalCpuDuration().map(Duration::toNanos).orElse(0L);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
