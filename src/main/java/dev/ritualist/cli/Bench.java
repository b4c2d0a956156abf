package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.bench.Load;
import dev.ritualist.rules.Refusal;
import dev.ritualist.session.Secrets;
import io.vertx.core.Vertx;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Measures a throwaway server, in a process of its own, as many tables play.")
final class Bench implements Callable<Integer> {
    private static final int ROUNDS = 3;
    private static final Pattern PORT = Pattern.compile(":(\\d+)/#host=");

    @Option(
            names = "--tables",
            defaultValue = "200",
            description = "Of six sockets each. By default, ${DEFAULT-VALUE}.")
    private int tables;

    @Option(
            names = "--millis",
            defaultValue = "5000",
            description = "For each of three rounds of each pace, and six times that to warm up.")
    private int millis;

    @Option(
            names = "--java",
            split = " ",
            defaultValue = "java",
            paramLabel = "<command>",
            description = "What starts the server's JVM, such as \"taskset -c 0 java\".")
    private List<String> java;

    private record Round(Load.Tally tally, double perSecond, double cpuMicros) {}

    @Override
    public Integer call() throws IOException, TimeoutException {
        Refusal.enforce(Refusal.outside(tables, 1, 5000, "--tables")
                .or(() -> Refusal.outside(millis, 100, 600_000, "--millis")));
        String hostKey = Secrets.token();
        try (Scratch data = new Scratch()) {
            Process server = launch(data.path(), hostKey);
            Vertx vertx = Server.vertx(1);
            try {
                Load load = new Load(port(server), hostKey, tables);
                vertx.deployVerticle(load).await(120, TimeUnit.SECONDS);
                round(server, load, new Load.Pace(true, 0), 6 * millis);
                Terminal.say("Pace                 Actions/s  CPU us/action  p50 ms  p99 ms  Player's update, bytes");
                report("together", server, load, new Load.Pace(true, 0));
                report("in turn", server, load, new Load.Pace(false, 0));
                report("in turn, at 1,000/s", server, load, new Load.Pace(false, 1000));
            } finally {
                server.destroy();
                server.onExit().join();
                vertx.close().await();
            }
        }
        return 0;
    }

    private Process launch(Path data, String hostKey) {
        List<String> command = new ArrayList<>(java);
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        command.addAll(List.of("-cp", classPath, Main.class.getName()));
        command.addAll(List.of("serve", "--host", "127.0.0.1", "--port", "0", "--data", data.toString()));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(data.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().removeIf(name -> name.startsWith("RITUALIST_"));
        builder.environment().put("RITUALIST_HOST_KEY", hostKey);
        builder.environment().put("RITUALIST_LIMITS_COMMANDS_PER_SECOND", "1000000");
        try {
            return builder.start();
        } catch (IOException e) {
            throw new Stop(String.join(" ", java) + " cannot be run; say how to start Java with --java.");
        }
    }

    private static int port(Process server) {
        return server.inputReader(UTF_8)
                .lines()
                .flatMap(line -> PORT.matcher(line).results())
                .map(found -> Integer.parseInt(found.group(1)))
                .findFirst()
                .orElseThrow(() -> new Stop("The server did not start."));
    }

    /** The median round, by CPU. */
    private void report(String name, Process server, Load load, Load.Pace pace) throws TimeoutException {
        List<Round> rounds = new ArrayList<>();
        while (rounds.size() < ROUNDS) {
            rounds.add(round(server, load, pace, millis));
        }
        rounds.sort(Comparator.comparingDouble(Round::cpuMicros));
        Round median = rounds.get(ROUNDS / 2);
        Load.Tally tally = median.tally;
        Terminal.say(String.format(
                Locale.ROOT,
                "%-20s %9.0f %14.1f %7.1f %7.1f %23d",
                name,
                median.perSecond,
                median.cpuMicros,
                tally.millis(0.5),
                tally.millis(0.99),
                tally.playerBytes() / (5L * tally.actions())));
    }

    private static Round round(Process server, Load load, Load.Pace pace, int millis) throws TimeoutException {
        long cpu = cpuNanos(server);
        long start = System.nanoTime();
        Load.Tally tally = load.play(pace, Duration.ofMillis(millis)).await(millis + 60_000L, TimeUnit.MILLISECONDS);
        return new Round(
                tally,
                tally.actions() * 1e9 / (System.nanoTime() - start),
                (cpuNanos(server) - cpu) / 1e3 / tally.actions());
    }

    private static long cpuNanos(Process server) {
        return server.info().totalCpuDuration().map(Duration::toNanos).orElse(0L);
    }
}
