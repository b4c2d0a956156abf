package dev.ritualist.gateway;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.util.Map;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** JSON over HTTP: how a route reads its request, and how its result or refusal becomes a response. */
final class Api {
    private static final Logger LOG = LoggerFactory.getLogger(Api.class);
    private static final int LONGEST_BODY = 64 * 1024;
    private static final Map<String, Integer> STATUSES = Map.of(
            "unauthorized", 401,
            "forbidden", 403,
            "locked", 403,
            "not-found", 404,
            "full", 409,
            "rate-limited", 429,
            "fault", 500,
            "unavailable", 503);
    private static final Map<Integer, Refusal> ROUTING_ERRORS = Map.of(
            400, new Refusal("invalid", "That request cannot be read."),
            404, new Refusal("not-found", "There is nothing at that address."),
            405, new Refusal("invalid", "That address does not take that method."),
            413, new Refusal("invalid", "A request's body may be at most 64 KB."),
            500, new Refusal("fault", "Ritualist could not do that."));

    /** A request as a route sees it. */
    record Asked(RoutingContext context) {
        <T> T body(Class<T> type) {
            Buffer body = context.body().buffer();
            return Json.read(Json.object(body == null ? new byte[0] : body.getBytes()), type);
        }

        String bearer() {
            String header = requireNonNullElse(context.request().getHeader("Authorization"), "");
            return header.regionMatches(true, 0, "Bearer ", 0, 7)
                    ? header.substring(7).strip()
                    : "";
        }

        String param(String name) {
            return context.pathParam(name);
        }
    }

    private final Router router;

    Api(Router router) {
        this.router = router;
        router.route("/api/*").handler(context -> {
            // Bodies are JSON whatever their label. curl calls them forms, which Vert.x would then decode.
            context.request().headers().remove("Content-Type");
            context.next();
        });
        router.route("/api/*").handler(BodyHandler.create(false).setBodyLimit(LONGEST_BODY));
    }

    /** {@code request} is a method and a path, such as "GET /health". */
    void route(String request, int status, Function<Asked, Future<?>> handler) {
        String[] words = request.split(" ", 2);
        router.route(HttpMethod.valueOf(words[0]), words[1])
                .handler(context -> Future.succeededFuture(new Asked(context))
                        .compose(handler::apply)
                        .onSuccess(result -> respond(context, status, result))
                        .onFailure(failure -> {
                            if (failure instanceof Refused refused) {
                                refuse(context, refused.refusal());
                            } else {
                                context.fail(failure);
                            }
                        }));
    }

    void explainErrors() {
        ROUTING_ERRORS.forEach((status, refusal) -> router.errorHandler(status, context -> {
            if (status == 500) {
                LOG.error("A fault in serving {}", context.request().method(), context.failure());
            }
            respond(context, status, refusal);
        }));
    }

    static void refuse(RoutingContext context, Refusal refusal) {
        respond(context, STATUSES.getOrDefault(refusal.code(), 400), refusal);
    }

    private static void respond(RoutingContext context, int status, Object body) {
        context.response().setStatusCode(status).putHeader("Cache-Control", "no-store");
        if (status == 204) {
            context.end();
        } else {
            context.response().putHeader("Content-Type", "application/json").end(Json.write(body));
        }
    }
}
