package dev.ritualist.soak;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ritualist.bots.Remote;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refused;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.VerticleBase;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketClientOptions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tables that play on through one server's lives. What it is asked fails with {@link Refused} if a promise is broken. */
public final class Crowd extends VerticleBase {
    private static final Logger LOG = LoggerFactory.getLogger(Crowd.class);
    private static final int LONGEST_MESSAGE = 64 * 1024 * 1024;

    private final Map<Admitted, Witness> witnesses = new LinkedHashMap<>();
    private final List<Player> players = new ArrayList<>();
    private final Promise<Void> broken = Promise.promise();
    private final List<String> systems;
    private final int tables;
    private final String hostKey;
    private final Random random;

    private @Nullable WebSocketClient sockets;
    private List<Future<Void>> links = List.of();
    private Promise<Void> awaited = Promise.promise();
    private BooleanSupplier enough = () -> false;
    private int answers;

    public Crowd(List<String> systems, int tables, String hostKey, long seed) {
        this.systems = systems;
        this.tables = tables;
        this.hostKey = hostKey;
        this.random = new Random(seed);
    }

    @Override
    public Future<?> start() {
        sockets = vertx.createWebSocketClient(new WebSocketClientOptions()
                .setMaxConnections(Integer.MAX_VALUE)
                .setMaxFrameSize(LONGEST_MESSAGE)
                .setMaxMessageSize(LONGEST_MESSAGE));
        return Future.succeededFuture();
    }

    /** Completes once every seat is back and this many more commands are answered. Play goes on after that. */
    public Future<?> play(int port, int more) {
        while (witnesses.size() < tables) {
            open(remote(port), systems.get(witnesses.size() % systems.size()));
        }
        return connect(port, true, () -> answers >= more);
    }

    /** Completes once every seat has heard the last of a server that was killed. */
    public Future<?> bereaved() {
        return unlessBroken(Future.all(links));
    }

    /** Sends only what is unanswered, and completes once nothing is. */
    public Future<?> settle(int port) {
        return connect(port, false, () -> players.stream().allMatch(Player::isSettled));
    }

    /** Checks each session's export against all that its seats were told, and says what was found. */
    public List<String> audit(int port) {
        Remote remote = remote(port);
        witnesses.forEach((gm, witness) -> witness.check(remote.call("GET", "api/export", gm.token(), Map.of())));
        return List.of(
                "%d actions were acknowledged, and each is there once, where every seat saw it."
                        .formatted(total(Witness::acknowledged)),
                "%d commands were sent again after a kill, and %d of those had already been stored."
                        .formatted(total(Witness::resent), total(Witness::duplicates)));
    }

    /** For when it has stalled. */
    @Override
    public String toString() {
        return "%d of %d seats were back, and %d commands had been answered"
                .formatted(players.stream().filter(Player::isSeated).count(), players.size(), answers);
    }

    private int total(ToIntFunction<Witness> count) {
        return witnesses.values().stream().mapToInt(count).sum();
    }

    private void open(Remote remote, String system) {
        Admitted gm = remote.open(hostKey, Map.of("system", system, "sample", true));
        Witness witness = new Witness(system);
        witnesses.put(gm, witness);
        String invite = requireNonNull(gm.invite());
        for (Admitted seat : List.of(gm, remote.join(invite, "Ana", false), remote.join(invite, "Ben", false))) {
            players.add(new Player(seat, witness, random));
        }
    }

    private Future<?> connect(int port, boolean playing, BooleanSupplier enough) {
        Promise<Void> done = Promise.promise();
        context.runOnContext(unused -> {
            answers = 0;
            awaited = done;
            this.enough = enough;
            links = players.stream().map(player -> link(player, port, playing)).toList();
        });
        return unlessBroken(done.future());
    }

    /** Completes when the socket closes. */
    private Future<Void> link(Player player, int port, boolean playing) {
        Promise<Void> closed = Promise.promise();
        requireNonNull(sockets)
                .connect(port, "127.0.0.1", "/ws")
                .onFailure(broken::tryFail)
                .onSuccess(socket -> {
                    socket.exceptionHandler(reset -> {})
                            .closeHandler(unused -> {
                                if (socket.closeReason() == null) {
                                    closed.complete();
                                } else {
                                    // Not a kill, so the seat comes back as any client would.
                                    LOG.warn("The server closed a socket: {}", socket.closeReason());
                                    link(player, port, playing).onComplete(closed);
                                }
                            })
                            .textMessageHandler(text -> {
                                try {
                                    boolean answer = player.hear(Json.object(text.getBytes(UTF_8)));
                                    answers += answer && players.stream().allMatch(Player::isSeated) ? 1 : 0;
                                    if (enough.getAsBoolean()) {
                                        awaited.tryComplete();
                                    }
                                } catch (Refused lie) {
                                    broken.tryFail(lie);
                                }
                            });
                    player.greet(playing, message -> {
                        if (!socket.isClosed()) {
                            socket.writeTextMessage(Json.write(message));
                        }
                    });
                });
        return closed.future();
    }

    private Future<?> unlessBroken(Future<?> work) {
        Promise<Void> first = Promise.promise();
        broken.future().onFailure(first::tryFail);
        work.onSuccess(done -> first.tryComplete());
        return first.future();
    }

    private static Remote remote(int port) {
        return new Remote("127.0.0.1:" + port);
    }
}
