package dev.ritualist.gateway;

import dev.ritualist.journal.Pass;
import dev.ritualist.protocol.Closing;
import dev.ritualist.table.Seat;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** The sockets that have said hello with a token, on the whole server, from each address and at each seat. */
final class SocketCount {
    private static final int MOST_FOR_A_SEAT = 100;
    private static final int MOST_SPECTATORS = 2000;

    private final AtomicInteger all = new AtomicInteger();
    private final Tally<String> byAddress = new Tally<>();
    private final Tally<Pass> bySeat = new Tally<>();
    private final Limits limits;

    SocketCount(Limits limits) {
        this.limits = limits;
    }

    /** Counts one in, unless it is one too many. */
    Optional<Closing> add(String address, Pass seat) {
        boolean server = all.incrementAndGet() > limits.sockets();
        boolean place = byAddress.add(address) > limits.socketsPerAddress();
        boolean tabs = bySeat.add(seat) > (seat.holder().equals(Seat.SPECTATOR) ? MOST_SPECTATORS : MOST_FOR_A_SEAT);
        if (!server && !place && !tabs) {
            return Optional.empty();
        }
        remove(address, seat);
        return Optional.of(tabs ? Closing.SEAT_FULL : place ? Closing.ADDRESS_FULL : Closing.SERVER_FULL);
    }

    int open() {
        return all.get();
    }

    long sessions() {
        return bySeat.things().stream().map(Pass::session).distinct().count();
    }

    void remove(String address, Pass seat) {
        all.decrementAndGet();
        byAddress.remove(address);
        bySeat.remove(seat);
    }
}
