package dev.ritualist.gateway;

import dev.ritualist.journal.Lease;
import dev.ritualist.journal.Pass;
import dev.ritualist.rules.Refused;
import dev.ritualist.session.Call;
import dev.ritualist.table.Seat;
import io.vertx.core.Future;
import org.jspecify.annotations.Nullable;

/** What open mode adds: its terms, and a guest's hold on their own session. */
final class GuestRoutes {
    private record Held(
            @Nullable Long expiresAt,
            @Nullable Long bytes,
            @Nullable Long mostBytes) {}

    private final Backstage backstage;

    GuestRoutes(Backstage backstage) {
        this.backstage = backstage;
    }

    void addTo(Api api) {
        api.route(
                "GET /api/open-mode",
                200,
                asked -> Future.succeededFuture(backstage.guards().guests.terms()));
        api.route(
                "GET /api/lease", 200, asked -> backstage.seated(asked.bearer()).compose(this::lease));
        api.route(
                "DELETE /api/lease",
                204,
                asked -> backstage.seated(asked.bearer()).compose(this::end));
    }

    private Future<Held> lease(Pass seat) {
        return backstage.read(records -> {
            Lease lease = records.lease(seat.session()).orElse(null);
            return lease == null
                    ? new Held(null, null, null)
                    : new Held(lease.expiresAt(), records.size(seat.session()), lease.mostBytes());
        });
    }

    private Future<Object> end(Pass seat) {
        return backstage.read(records -> records.lease(seat.session())).compose(lease -> {
            if (!seat.holder().equals(Seat.GM) || lease.isEmpty()) {
                throw new Refused("forbidden", "Only the host, or the guest who opened it, can delete a session.");
            }
            return backstage.bus().call(new Call.Delete(seat.session()));
        });
    }
}
