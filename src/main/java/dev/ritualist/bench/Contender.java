package dev.ritualist.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A server under test: one process, or one for each node. */
public final class Contender implements AutoCloseable {
    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+) kB");

    private final List<Process> processes = new ArrayList<>();

    public static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Starts a process, and waits until it says that it is ready. */
    public void launch(List<String> command, Path folder, Map<String, String> variables) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().removeIf(name -> name.startsWith("RITUALIST_"));
        builder.environment().putAll(variables);
        try {
            Process process = builder.start();
            processes.add(process);
            if (process.inputReader(UTF_8).lines().noneMatch(line -> line.contains("ready"))) {
                throw new Refused("fault", "The server did not start.");
            }
        } catch (IOException e) {
            throw new Refused("fault", Words.quote(command.get(0)) + " cannot be run.");
        }
    }

    /** Every thread's, the JIT compiler's and the kernel's share included. */
    public Duration cpu() {
        return all().map(process -> process.info().totalCpuDuration().orElse(Duration.ZERO))
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** Only Linux tells. */
    public long residentMiB() {
        return all().mapToLong(Contender::residentKiB).sum() / 1024;
    }

    @Override
    public void close() {
        List<ProcessHandle> running = all().toList();
        running.forEach(ProcessHandle::destroy);
        running.forEach(process -> process.onExit().join());
    }

    private Stream<ProcessHandle> all() {
        return processes.stream()
                .flatMap(process -> Stream.concat(process.descendants(), Stream.of(process.toHandle())));
    }

    private static long residentKiB(ProcessHandle process) {
        try {
            Matcher resident =
                    RESIDENT.matcher(Files.readString(Path.of("/proc", Long.toString(process.pid()), "status")));
            return resident.find() ? Long.parseLong(resident.group(1)) : 0;
        } catch (IOException e) {
            return 0;
        }
    }
}
