package dev.ritualist.gateway;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.ritualist.exports.Transcript;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imports;
import dev.ritualist.protocol.Json;
import dev.ritualist.session.Call;
import dev.ritualist.session.Secrets;
import dev.ritualist.table.Admission;
import io.vertx.core.Future;
import org.jspecify.annotations.Nullable;

/** What can be asked for with an invite, with a seat's token, or with nothing. */
final class SeatRoutes {
    private record Joining(String invite, @Nullable String name, boolean bot) {}

    private record Address(
            @Nullable String publicUrl, @Nullable String network) {}

    private record Text(String text) {}

    private final Backstage backstage;
    private final Site site;
    private @Nullable RawValue manuals;

    SeatRoutes(Backstage backstage, Site site) {
        this.backstage = backstage;
        this.site = site;
    }

    void addTo(Api api) {
        api.route("GET /api/systems", 200, asked -> Future.succeededFuture(manuals()));
        api.route("POST /api/join", 201, asked -> asked.body(Joining.class).compose(this::join));
        api.route(
                "POST /api/seats/:seat/link",
                201,
                asked -> backstage
                        .seat(asked.bearer())
                        .compose(pass -> backstage.bus().call(new Call.IssueLink(pass, asked.param("seat")))));
        api.route(
                "GET /api/address",
                200,
                asked -> backstage
                        .seated(asked.bearer())
                        .compose(pass -> backstage.inTurn(
                                pass.session(),
                                () -> new Address(
                                        site.publicUrl(), site.networkHost().orElse(null)))));
        api.route(
                "POST /api/qr",
                200,
                asked -> backstage
                        .seated(asked.bearer())
                        .compose(pass -> asked.body(Text.class)
                                .compose(given -> backstage.inTurn(pass.session(), () -> QrCode.of(given.text())))));
        api.route("POST /api/import", 200, this::read);
        api.route(
                "GET /api/rolls",
                200,
                asked -> backstage
                        .seat(asked.bearer())
                        .compose(pass -> backstage.bus().call(new Call.Rolls(pass)))
                        .map(rolls -> new Api.Download("application/json", (String) rolls)));
        api.route(
                "GET /api/export",
                200,
                asked -> export(asked, null).map(file -> new Api.Download("application/json", file)));
        api.route(
                "GET /api/log/:format",
                200,
                asked -> export(asked, Transcript.named(asked.param("format")))
                        .map(log -> new Api.Download("text/plain; charset=utf-8", log)));
    }

    private Future<Api.Download> read(Api.Asked asked) {
        Imports imports = new Imports(backstage.hosting().systems());
        return backstage
                .seat(asked.bearer())
                .compose(pass -> backstage
                        .bus()
                        .call(new Call.Import(pass))
                        .map(system -> new Hints((String) system, asked.number("level")))
                        .compose(hints -> asked.file(Imports.MOST_BYTES)
                                .compose(file ->
                                        backstage.inTurn(pass.session(), () -> Json.write(imports.read(file, hints))))))
                .map(report -> new Api.Download("application/json", report));
    }

    private Future<String> export(Api.Asked asked, @Nullable Transcript format) {
        boolean players = asked.context().queryParam("as").contains("players");
        return backstage
                .seat(asked.bearer())
                .compose(pass -> backstage.bus().call(new Call.Export(pass, format, players)))
                .map(String.class::cast);
    }

    private Future<Object> join(Joining joining) {
        return backstage
                .read(records -> records.pass(Secrets.hashOfInvite(joining.invite())))
                .map(invite -> invite.orElseThrow(Admission::unknownInvite))
                .compose(invite -> backstage.bus().call(new Call.Join(invite, joining.name(), joining.bot())));
    }

    private RawValue manuals() {
        if (manuals == null) {
            manuals = new RawValue(backstage.hosting().systems().manuals());
        }
        return manuals;
    }
}
