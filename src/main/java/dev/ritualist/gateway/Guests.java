package dev.ritualist.gateway;

import dev.ritualist.journal.Lease;
import dev.ritualist.journal.Records;
import dev.ritualist.protocol.Heap;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import dev.ritualist.session.Call;
import io.vertx.core.Future;
import java.time.InstantSource;
import java.util.Collections;
import java.util.concurrent.TimeUnit;

/** Open mode: the sessions that people open with no host key, each on a lease that runs out. */
final class Guests {
    private static final int OPENINGS_A_MINUTE = 20;
    private static final int DELETED_AT_ONCE = 10;
    private static final String ANYONE = "";

    private final OpenMode terms;
    private final HostAccess host;
    private final InstantSource clock;
    private final Allowance openings;

    /** Those that are not on disk yet, which must count too. */
    private final Tally<String> opening = new Tally<>();

    private Future<?> sweeping = Future.succeededFuture();

    Guests(OpenMode terms, HostAccess host, InstantSource clock) {
        this.terms = terms;
        this.host = host;
        this.clock = clock;
        this.openings = new Allowance(Math.max(OPENINGS_A_MINUTE, terms.sessionsPerAddress()), clock);
    }

    OpenMode terms() {
        return terms;
    }

    Future<Object> open(Backstage backstage, String address, Call.Open session) {
        if (!openings.takeNow(address)) {
            throw new Refused("rate-limited", "Your address is opening sessions too quickly. Try again in a moment.");
        }
        String guest = host.pseudonym(address);
        int own = opening.add(guest);
        int all = opening.add(ANYONE);
        return backstage
                .read(Records::guests)
                .compose(guests -> {
                    requireRoom(own + Collections.frequency(guests, guest), all + guests.size());
                    long expiresAt = clock.millis() + TimeUnit.DAYS.toMillis(terms.days());
                    return backstage
                            .bus()
                            .call(session.onLease(new Lease(guest, expiresAt, (long) terms.megabytes() * Heap.MB)));
                })
                .andThen(over -> {
                    opening.remove(guest);
                    opening.remove(ANYONE);
                });
    }

    /** A few at a time, since each is loaded. Whatever is not deleted now is found again by the next sweep. */
    void sweep(Backstage backstage) {
        if (sweeping.isComplete()) {
            sweeping = deleteExpired(backstage);
        }
    }

    private Future<?> deleteExpired(Backstage backstage) {
        return backstage
                .read(records -> records.expiredBy(clock.millis()))
                .compose(expired -> Future.join(expired.stream()
                        .limit(DELETED_AT_ONCE)
                        .map(session -> backstage.bus().call(new Call.Delete(session)))
                        .toList()));
    }

    private void requireRoom(int own, int all) {
        if (own > terms.sessionsPerAddress()) {
            throw new Refused(
                    "full",
                    "Guests at one address may have " + Words.count(terms.sessionsPerAddress(), "session")
                            + " here. Delete one, or wait for one to expire.");
        }
        if (all > terms.sessions()) {
            throw new Refused("full", "This server has no room for another guest's session. Try again another day.");
        }
    }
}
