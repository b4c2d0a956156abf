package dev.ritualist.gateway;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.ritualist.exports.SessionFile;
import dev.ritualist.journal.Records;
import dev.ritualist.journal.Write;
import dev.ritualist.protocol.Heap;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import dev.ritualist.session.Bus;
import dev.ritualist.session.Call;
import dev.ritualist.table.OpenSession;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the host can ask for. */
final class HostRoutes {
    private static final int LONGEST_FILE = 100 * Heap.MB;

    private record Code(String code) {}

    private record NewSession(
            String system,
            @Nullable String name,
            @Nullable Map<String, Object> settings,
            boolean sample,
            boolean bots) {}

    private record NewName(String name) {}

    private record Kept(String id, String name, RawValue command) {}

    private final Backstage backstage;
    private final Site site;
    private final HostAccess host;
    private final Guests guests;

    HostRoutes(Backstage backstage, Site site) {
        this.backstage = backstage;
        this.site = site;
        this.host = backstage.guards().host;
        this.guests = backstage.guards().guests;
    }

    void addTo(Api api) {
        Bus bus = backstage.bus();
        api.route(
                "POST /api/host",
                201,
                asked -> asked.body(Code.class)
                        .compose(given -> host.tokenFor(given.code(), asked))
                        .map(token -> Map.of("token", token)));
        api.route("POST /api/sessions", 201, this::open);
        guard(
                api,
                "POST /api/sessions/import",
                201,
                asked -> requireRoom().compose(room -> asked.file(LONGEST_FILE)).compose(this::restore));
        guard(api, "GET /api/sessions", 200, asked -> backstage.read(Records::sessions));
        guard(api, "POST /api/sessions/:id/seat", 201, asked -> bus.call(new Call.Reopen(asked.param("id"))));
        guard(
                api,
                "PATCH /api/sessions/:id",
                204,
                asked -> asked.body(NewName.class)
                        .compose(given -> bus.call(new Call.Rename(asked.param("id"), given.name()))));
        guard(api, "DELETE /api/sessions/:id", 204, asked -> bus.call(new Call.Delete(asked.param("id"))));
        guard(api, "GET /api/shelf/:system", 200, asked -> shelf(asked.param("system")));
        guard(
                api,
                "DELETE /api/shelf/:system/:id",
                204,
                asked -> backstage.write(Write.unshelve(asked.param("system"), asked.param("id"))));
    }

    private void guard(Api api, String request, int status, Function<Api.Asked, Future<?>> handler) {
        api.route(request, status, asked -> host.require(asked).compose(known -> handler.apply(asked)));
    }

    private Future<Object> open(Api.Asked asked) {
        if (!guests.terms().enabled() || !asked.bearer().isEmpty()) {
            return host.require(asked).compose(known -> opening(asked)).compose(backstage.bus()::call);
        }
        // With no key to ask for, any page that someone visits could use up their address's sessions.
        if (!site.trusts(asked.request().getHeader("Origin"), asked.request().getHeader("Host"))) {
            throw new Refused(Sockets.FOREIGN.code(), Sockets.FOREIGN.message());
        }
        return opening(asked).compose(session -> guests.open(backstage, asked.address(), session));
    }

    private Future<Call.Open> opening(Api.Asked asked) {
        return requireRoom()
                .compose(room -> asked.body(NewSession.class))
                .map(wanted -> Call.Open.anew(
                        backstage.hosting().systems().system(wanted.system()),
                        new OpenSession(
                                requireNonNullElse(wanted.name(), "Game night"),
                                requireNonNullElse(wanted.settings(), Map.of()),
                                wanted.sample(),
                                wanted.bots())));
    }

    private Future<?> requireRoom() {
        int most = backstage.guards().limits.sessions();
        return backstage.read(Records::countSessions).map(count -> {
            Refusal.enforce(Refusal.unless(
                    count < most, "full", () -> "This server holds at most " + Words.count(most, "session") + "."));
            return count;
        });
    }

    private Future<Object> restore(byte[] file) {
        return backstage
                .inTurn(
                        "host",
                        () -> Call.Open.from(
                                SessionFile.read(file, backstage.hosting().systems())))
                .compose(backstage.bus()::call);
    }

    private Future<List<Kept>> shelf(String system) {
        return backstage.read(records -> records.shelf(system).stream()
                .map(item -> new Kept(item.id(), item.name(), new RawValue(item.command())))
                .toList());
    }
}
