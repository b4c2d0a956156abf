package dev.ritualist.gateway;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.ritualist.exports.SessionFile;
import dev.ritualist.journal.Records;
import dev.ritualist.journal.Write;
import dev.ritualist.protocol.Json;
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
    private static final int LONGEST_FILE_MB = 100;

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
    private final HostAccess host;

    HostRoutes(Backstage backstage, HostAccess host) {
        this.backstage = backstage;
        this.host = host;
    }

    void addTo(Api api) {
        Bus bus = backstage.bus();
        api.route(
                "POST /api/host",
                201,
                asked -> asked.body(Code.class).map(given -> Map.of("token", host.tokenFor(given.code()))));
        guard(
                api,
                "POST /api/sessions",
                201,
                asked -> asked.body(NewSession.class).compose(this::open));
        guard(
                api,
                "POST /api/sessions/import",
                201,
                asked -> asked.bytes(LONGEST_FILE_MB * Api.MB).compose(this::restore));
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
        api.route(request, status, asked -> {
            host.require(asked.bearer());
            return handler.apply(asked);
        });
    }

    private Future<Object> open(NewSession asked) {
        OpenSession opening = new OpenSession(
                requireNonNullElse(asked.name(), "Game night"),
                requireNonNullElse(asked.settings(), Map.of()),
                asked.sample(),
                asked.bots());
        return backstage
                .bus()
                .call(Call.Open.anew(
                        backstage.hosting().systems().codec(asked.system()).system(), opening));
    }

    private Future<Object> restore(byte[] file) {
        return backstage
                .offLoop(() -> Call.Open.from(
                        SessionFile.read(Json.object(file), backstage.hosting().systems())))
                .compose(backstage.bus()::call);
    }

    private Future<List<Kept>> shelf(String system) {
        return backstage.read(records -> records.shelf(system).stream()
                .map(item -> new Kept(item.id(), item.name(), new RawValue(item.command())))
                .toList());
    }
}
