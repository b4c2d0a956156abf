package dev.ritualist.bench;

import static java.util.Objects.requireNonNull;

import dev.ritualist.bots.Remote;
import dev.ritualist.rules.Refused;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.VerticleBase;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketClientOptions;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Many tables at play on a server on loopback, driven from one event loop. */
public final class Load extends VerticleBase {
    private static final int LONGEST_MESSAGE = 16 * 1024 * 1024;

    /**
     * How to play.
     *
     * @param together whether assistants act at the same moment, as bots do, or strictly in turn
     * @param perSecond a fixed rate of actions, or 0 for as many as the server takes
     */
    public record Pace(boolean together, int perSecond) {}

    /** Latencies run from when an action was due to the last of its six deliveries, in nanoseconds, sorted. */
    public record Tally(long playerBytes, List<Long> latencies) {
        public int actions() {
            return latencies.size();
        }

        public double millis(double share) {
            return latencies.get((int) (share * (actions() - 1))) / 1e6;
        }
    }

    private final List<Circle> circles = new ArrayList<>();
    private final Deque<Circle> idle = new ArrayDeque<>();
    private final int port;
    private @Nullable WebSocketClient client;
    private Promise<Tally> tally = Promise.promise();
    private List<Long> latencies = new ArrayList<>();
    private Pace pace = new Pace(true, 0);
    private long playerBytes;
    private long nextDue;
    private long end;

    /** Opens the sessions, which blocks. */
    public Load(int port, String hostKey, int tables) {
        this.port = port;
        Remote remote = new Remote("127.0.0.1:" + port);
        IntStream.range(0, tables).forEach(table -> circles.add(new Circle(this, remote, hostKey)));
        idle.addAll(circles);
    }

    @Override
    public Future<?> start() {
        WebSocketClient sockets = vertx.createWebSocketClient(new WebSocketClientOptions()
                .setMaxConnections(Integer.MAX_VALUE)
                .setMaxFrameSize(LONGEST_MESSAGE)
                .setMaxMessageSize(LONGEST_MESSAGE));
        client = sockets;
        Future<Void> seated = Future.succeededFuture();
        for (Circle circle : circles) {
            seated = seated.compose(unused -> circle.connect(sockets, port));
        }
        return seated;
    }

    @Override
    public Future<?> stop() {
        return requireNonNull(client).close();
    }

    public Future<Tally> play(Pace pace, Duration time) {
        Promise<Tally> played = Promise.promise();
        context.runOnContext(unused -> {
            this.pace = pace;
            tally = played;
            latencies = new ArrayList<>();
            playerBytes = 0;
            nextDue = System.nanoTime();
            end = nextDue + time.toNanos();
            tick();
        });
        return played.future();
    }

    void received(int seat, Buffer update) {
        playerBytes += seat == 0 ? 0 : update.length();
    }

    void delivered(Circle circle, long due, boolean last) {
        long now = System.nanoTime();
        latencies.add(now - due);
        if (last && pace.perSecond == 0 && now < end) {
            circle.act(pace.together, now);
        } else if (last) {
            idle.add(circle);
        }
    }

    void fail(String why) {
        tally.tryFail(new Refused("fault", "The benchmark went wrong: " + why));
    }

    /** An action that had to wait for an idle table is timed from when it was due, so a stall is not hidden. */
    private void tick() {
        long now = System.nanoTime();
        long tickNanos = 1_000_000;
        while (now < end && !idle.isEmpty() && (pace.perSecond == 0 || nextDue <= now)) {
            int sent = idle.remove().act(pace.together, pace.perSecond == 0 ? now : Math.min(now, nextDue + tickNanos));
            nextDue += pace.perSecond == 0 ? 0 : sent * 1_000_000_000L / pace.perSecond;
        }
        if (now >= end && idle.size() == circles.size()) {
            tally.tryComplete(new Tally(playerBytes, latencies.stream().sorted().toList()));
        } else if (!tally.future().isComplete()) {
            vertx.setTimer(1, timer -> tick());
        }
    }
}
