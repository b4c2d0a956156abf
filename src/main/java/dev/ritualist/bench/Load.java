package dev.ritualist.bench;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Refused;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.VerticleBase;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketClientOptions;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Many tables at play on a server on loopback, driven from one event loop. */
public final class Load extends VerticleBase {
    public static final String HOST = "127.0.0.1";

    private static final int LONGEST_MESSAGE = 16 * 1024 * 1024;
    private static final long TICK_NANOS = 1_000_000;

    /**
     * How to play.
     *
     * @param together whether assistants act at the same moment, as bots do, or strictly in turn
     * @param perSecond a fixed rate of actions, or 0 for as many as the server takes
     */
    public record Pace(boolean together, int perSecond) {
        public static final Pace TOGETHER = new Pace(true, 0);
        public static final Pace IN_TURN = new Pace(false, 0);
    }

    /** Times run from when an action was due to the last of its deliveries. {@code bytes} is a player's mean update. */
    public record Tally(int actions, double p50Millis, double p99Millis, long bytes) {}

    private final List<Circle> circles;
    private final Deque<Circle> idle;
    private @Nullable WebSocketClient client;
    private Promise<Tally> tally = Promise.promise();
    private LongStream.Builder latencies = LongStream.builder();
    private Pace pace = Pace.TOGETHER;
    private long playerBytes;
    private long nextDue;
    private long end;

    private Load(int tables, BiFunction<Load, Integer, Circle> table) {
        circles = IntStream.range(0, tables)
                .mapToObj(number -> table.apply(this, number))
                .toList();
        idle = new ArrayDeque<>(circles);
    }

    /** Opens the sessions, which blocks. */
    public static Load of(Venue venue, String play, int tables) {
        return new Load(tables, (load, number) -> venue.table(load, play, number));
    }

    /** One table, whose traffic goes on a tape. */
    public static Load recording(Venue venue, String play, Tape tape) {
        return new Load(1, (load, number) -> {
            Seated table = venue.table(load, play, number);
            table.recordOn(tape);
            return table;
        });
    }

    public static Load of(Peer peer, Venue venue, Tape tape, int tables) {
        return new Load(tables, (load, number) -> peer.table(load, venue, tape, number));
    }

    @Override
    public Future<?> start() {
        WebSocketClient sockets = vertx.createWebSocketClient(new WebSocketClientOptions()
                .setMaxConnections(Integer.MAX_VALUE)
                .setMaxFrameSize(LONGEST_MESSAGE)
                .setMaxMessageSize(LONGEST_MESSAGE));
        client = sockets;
        Future<?> seated = Future.succeededFuture();
        for (Circle circle : circles) {
            seated = seated.compose(unused -> circle.connect(sockets));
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
            latencies = LongStream.builder();
            playerBytes = 0;
            nextDue = System.nanoTime();
            end = nextDue + time.toNanos();
            tick();
        });
        return played.future();
    }

    void received(int bytes) {
        playerBytes += bytes;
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
        while (now < end && !idle.isEmpty() && (pace.perSecond == 0 || nextDue <= now)) {
            long due = pace.perSecond == 0 ? now : Math.min(now, nextDue + TICK_NANOS);
            int sent = idle.remove().act(pace.together, due);
            nextDue += pace.perSecond == 0 ? 0 : sent * 1_000_000_000L / pace.perSecond;
        }
        if (now >= end && idle.size() == circles.size()) {
            tally.tryComplete(tally());
        } else if (!tally.future().isComplete()) {
            vertx.setTimer(1, timer -> tick());
        }
    }

    private Tally tally() {
        long[] nanos = latencies.build().sorted().toArray();
        int actions = nanos.length;
        return new Tally(
                actions,
                nanos[actions / 2] / 1e6,
                nanos[(int) (actions * 0.99)] / 1e6,
                playerBytes / ((Circle.SEATS - 1L) * actions));
    }
}
