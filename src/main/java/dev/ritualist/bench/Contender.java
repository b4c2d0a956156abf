package dev.ritualist.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A server under test: one process, or one for each node, with any that they start. */
public record Contender(String name, List<Process> processes) {
    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+) kB");

    /** Every thread's, the JIT compiler's and the kernel's share included. */
    public Duration cpu() {
        return all().map(process -> process.info().totalCpuDuration().orElse(Duration.ZERO))
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** Only Linux tells. */
    public long residentMiB() {
        return all().mapToLong(Contender::residentKiB).sum() / 1024;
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
