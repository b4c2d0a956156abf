package dev.ritualist.gateway;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.rules.Action;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.session.Call;
import dev.ritualist.session.SharedThoughts;
import dev.ritualist.session.Thinkers;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Forecasts and advice. The session only hands over its table, and the work is done away from every event loop. */
final class ForecastRoutes {
    private record Forecasting(
            @Nullable JsonNode command, @Nullable Temperament temperament, boolean help) {}

    private record Advising(String character, @Nullable Temperament temperament) {}

    private interface Answering<B> {
        Future<String> answer(String session, Call.Consult.Seen seen, B body);
    }

    private final Backstage backstage;

    ForecastRoutes(Backstage backstage) {
        this.backstage = backstage;
    }

    void addTo(Api api) {
        api.route("POST /api/forecast", 200, asked -> consult(asked, Forecasting.class, this::forecast));
        api.route("POST /api/advice", 200, asked -> consult(asked, Advising.class, this::advice));
    }

    private Future<String> forecast(String session, Call.Consult.Seen seen, Forecasting body) {
        JsonNode command = body.command();
        Action begin = command == null || command.isNull()
                ? null
                : seen.codec().submission(command).action();
        Temperament temperament = requireNonNullElse(body.temperament(), Temperament.BOLD);
        return SharedThoughts.think(
                backstage.context(),
                session,
                List.of(
                        temperament,
                        body.help(),
                        Optional.ofNullable(begin),
                        seen.counsel().basis(begin != null)),
                () -> seen.codec().write(seen.counsel().forecast(begin, temperament, body.help())));
    }

    private Future<String> advice(String session, Call.Consult.Seen seen, Advising body) {
        Temperament temperament = requireNonNullElse(body.temperament(), Temperament.BOLD);
        return Thinkers.FORECASTS.think(
                backstage.context(),
                session,
                () -> seen.codec().write(seen.counsel().advice(body.character(), temperament)));
    }

    private <B> Future<Api.Download> consult(Api.Asked asked, Class<B> type, Answering<B> answering) {
        return backstage
                .seat(asked.bearer())
                .compose(pass -> asked.body(type)
                        .compose(body -> backstage
                                .bus()
                                .call(new Call.Consult(pass))
                                .compose(seen -> answering.answer(pass.session(), (Call.Consult.Seen) seen, body))))
                .map(json -> new Api.Download("application/json", json));
    }
}
