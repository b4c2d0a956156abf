package dev.ritualist.cli;

import dev.ritualist.bench.Load;
import dev.ritualist.rules.Refusal;
import dev.ritualist.session.Secrets;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Measures a throwaway server, in a process of its own, as many tables play.")
final class Bench implements Callable<Integer> {
    private static final int ROUNDS = 3;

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
        try (Scratch data = new Scratch();
                Spawned server = Spawned.server(java, data.path(), hostKey)) {
            Vertx vertx = Server.vertx(1);
            try {
                Load load = new Load(server.port(), hostKey, tables);
                vertx.deployVerticle(load).await(120, TimeUnit.SECONDS);
                round(server, load, new Load.Pace(true, 0), 6 * millis);
                Terminal.say("Pace                 Actions/s  CPU us/action  p50 ms  p99 ms  Player's update, bytes");
                report("together", server, load, new Load.Pace(true, 0));
                report("in turn", server, load, new Load.Pace(false, 0));
                report("in turn, at 1,000/s", server, load, new Load.Pace(false, 1000));
            } finally {
                vertx.close().await();
            }
        }
        return 0;
    }

    /** The median round, by CPU. */
    private void report(String name, Spawned server, Load load, Load.Pace pace) throws TimeoutException {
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

    private static Round round(Spawned server, Load load, Load.Pace pace, int millis) throws TimeoutException {
        long cpu = server.cpuNanos();
        long start = System.nanoTime();
        Load.Tally tally = load.play(pace, Duration.ofMillis(millis)).await(millis + 60_000L, TimeUnit.MILLISECONDS);
        return new Round(
                tally,
                tally.actions() * 1e9 / (System.nanoTime() - start),
                (server.cpuNanos() - cpu) / 1e3 / tally.actions());
    }
}
