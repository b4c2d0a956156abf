package dev.ritualist.bench;

import dev.ritualist.rules.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Times a server under a load, and reports the median of three rounds of each pace. */
public record Rounds(Contender server, Load load, Duration each) {
    public static final String HEADING =
            "Server        Pace               Actions/s  CPU us  p50 ms  p99 ms  Bytes   MiB  Server busy  Generator busy";

    private static final int ROUNDS = 3;

    private record Round(Load.Tally tally, double nanos, double serverNanos, double ownNanos) {
        double cpuMicros() {
            return serverNanos / 1e3 / tally.actions();
        }
    }

    public void warmUp(Duration time) throws TimeoutException {
        round(Load.Pace.TOGETHER, time);
    }

    public String report(Load.Pace pace) throws TimeoutException {
        List<Round> rounds = new ArrayList<>();
        while (rounds.size() < ROUNDS) {
            rounds.add(round(pace, each));
        }
        rounds.sort(Comparator.comparingDouble(Round::cpuMicros));
        Round median = rounds.get(ROUNDS / 2);
        return String.format(
                Locale.ROOT,
                "%-13s %-18s %9.0f %7.1f %7.2f %7.2f %6d %5d %11.0f%% %14.0f%%",
                server.name(),
                (pace.together() ? "together" : "in turn")
                        + (pace.perSecond() == 0 ? "" : ", " + Words.number(pace.perSecond()) + "/s"),
                median.tally.actions() * 1e9 / median.nanos,
                median.cpuMicros(),
                median.tally.p50Millis(),
                median.tally.p99Millis(),
                median.tally.bytes(),
                server.residentMiB(),
                100 * median.serverNanos / median.nanos,
                100 * median.ownNanos / median.nanos);
    }

    private Round round(Load.Pace pace, Duration time) throws TimeoutException {
        Duration serverBefore = server.cpu();
        Duration ownBefore = ownCpu();
        long start = System.nanoTime();
        Load.Tally tally = load.play(pace, time).await(time.plusMinutes(1).toMillis(), TimeUnit.MILLISECONDS);
        return new Round(
                tally,
                (double) (System.nanoTime() - start),
                (double) server.cpu().minus(serverBefore).toNanos(),
                (double) ownCpu().minus(ownBefore).toNanos());
    }

    private static Duration ownCpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
