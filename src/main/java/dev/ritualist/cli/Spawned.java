package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A throwaway server on loopback, in a process of its own. Closing it is a kill -9. */
record Spawned(Process process) implements AutoCloseable {
    /** The Java that runs this program. */
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final Pattern PORT = Pattern.compile("http://127.0.0.1:(\\d+)/");

    /** {@code java} is what starts its JVM. It does not wait for the server to be ready. */
    static Spawned server(List<String> java, Path data, String hostKey) {
        // A process that is killed leaves its temporary files behind.
        return server(thisProgram(Copy.with(java, "-Djava.io.tmpdir=" + data)), data, hostKey, List.of());
    }

    static Spawned server(List<String> program, Path data, String hostKey, List<String> flags) {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of("serve", "--host", "127.0.0.1", "--port", "0", "--data", data.toString()));
        command.addAll(flags);
        return start(
                command,
                data,
                Map.of("RITUALIST_HOST_KEY", hostKey, "RITUALIST_LIMITS_COMMANDS_PER_SECOND", "1000000"));
    }

    static Spawned start(List<String> command, Path folder, Map<String, String> variables) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().removeIf(name -> name.startsWith("RITUALIST_"));
        builder.environment().putAll(variables);
        try {
            return new Spawned(builder.start());
        } catch (IOException e) {
            throw new Stop(Words.quote(command.get(0)) + " cannot be run.");
        }
    }

    static List<String> thisProgram(List<String> java) {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        return Stream.concat(
                        java.stream(),
                        Stream.of(
                                "-Dorg.slf4j.simpleLogger.log.dev.ritualist=warn",
                                "-cp",
                                classPath,
                                Main.class.getName()))
                .toList();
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

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
