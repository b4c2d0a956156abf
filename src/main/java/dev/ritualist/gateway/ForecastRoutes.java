package dev.ritualist.gateway;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.rules.Action;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.session.Call;
import dev.ritualist.session.Thinkers;
import io.vertx.core.Future;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Forecasts and advice. The session only hands over its table, and the work is done away from every event loop. */
final class ForecastRoutes {
    private record Forecasting(
            @Nullable JsonNode command, @Nullable Temperament temperament, boolean help) {}

    private record Advising(String character, @Nullable Temperament temperament) {}

    private final Backstage backstage;

    ForecastRoutes(Backstage backstage) {
        this.backstage = backstage;
    }

    void addTo(Api api) {
        api.route("POST /api/forecast", 200, asked -> consult(asked, Forecasting.class, ForecastRoutes::forecast));
        api.route(
                "POST /api/advice",
                200,
                asked -> consult(
                        asked,
                        Advising.class,
                        (seen, body) -> seen.counsel()
                                .advice(body.character(), requireNonNullElse(body.temperament(), Temperament.BOLD))));
    }

    private static Forecast forecast(Call.Consult.Seen seen, Forecasting body) {
        JsonNode command = body.command();
        Action begin = command == null || command.isNull()
                ? null
                : seen.codec().submission(command).action();
        return seen.counsel().forecast(begin, requireNonNullElse(body.temperament(), Temperament.BOLD), body.help());
    }

    private <B> Future<Api.Download> consult(
            Api.Asked asked, Class<B> type, BiFunction<Call.Consult.Seen, B, Object> work) {
        return backstage
                .seat(asked.bearer())
                .compose(pass -> asked.body(type)
                        .compose(body -> backstage
                                .bus()
                                .call(new Call.Consult(pass))
                                .map(Call.Consult.Seen.class::cast)
                                .compose(seen -> Thinkers.FORECASTS.think(
                                        backstage.context(),
                                        pass.session(),
                                        () -> new Api.Download(
                                                "application/json", seen.codec().write(work.apply(seen, body)))))));
    }
}
