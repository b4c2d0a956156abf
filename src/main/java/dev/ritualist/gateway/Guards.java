package dev.ritualist.gateway;

import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Heap;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicBoolean;

/** What a server's gateways keep count of together. */
public final class Guards {
    private static final long DAWDLERS_MILLIS = 5000;

    private final AtomicBoolean started = new AtomicBoolean();

    final Limits limits;
    final HostAccess host;
    final Guests guests;
    final Allowance wrongGuesses;
    final Switchboard switchboard;
    final SocketCount sockets;

    /** The HTTP bodies that are arriving or being read. */
    final Intake bodies = new Intake(3 * Heap.LARGEST_FILE);

    /** The long socket messages that are on their way to a session, as trees of up to thirty times their size. */
    final Intake messages = new Intake(Math.max(Closing.LONGEST_MESSAGE, Heap.share(256)));

    public Guards(String hostKey, HostCode hostCode, Limits limits, OpenMode openMode, InstantSource clock) {
        this.limits = limits;
        host = new HostAccess(hostKey, hostCode, new Allowance(limits.wrongGuessesPerMinute(), clock));
        guests = new Guests(openMode, host, clock);
        wrongGuesses = new Allowance(limits.wrongGuessesPerMinute(), clock);
        switchboard = new Switchboard(limits.sockets());
        sockets = new SocketCount(limits);
    }

    /** The first gateway to start does the rounds for them all. */
    void startRounds(Vertx vertx, Backstage backstage) {
        if (!started.getAndSet(true)) {
            vertx.setPeriodic(DAWDLERS_MILLIS, timer -> switchboard.cutDawdlers());
            // Leases run out even if open mode has since been switched off.
            vertx.setPeriodic(1, guests.terms().enabled() ? 1000 : 60_000, timer -> guests.sweep(backstage));
        }
    }

    void watch(HttpConnection connection) {
        Wire.watch(connection, switchboard);
    }

    Handler<HttpServerRequest> before(Router router) {
        return request -> {
            Wire.of(request.connection()).ifPresent(Wire::stir);
            router.handle(request);
        };
    }

    public String hostCode() {
        return host.code();
    }
}
