package dev.ritualist.gateway;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.journal.Journal;
import dev.ritualist.protocol.Heap;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.table.Admission;
import io.vertx.core.Future;
import io.vertx.core.eventbus.ReplyException;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** JSON over HTTP: how a route reads its request, and how its result or refusal becomes a response. */
final class Api {
    private static final Logger LOG = LoggerFactory.getLogger(Api.class);
    private static final int LONGEST_BODY = 64 * 1024;
    private static final Map<String, Integer> STATUSES = Map.of(
            "unauthorized",
            401,
            "forbidden",
            403,
            "locked",
            403,
            "not-found",
            404,
            "too-slow",
            408,
            "full",
            409,
            "too-large",
            413,
            "rate-limited",
            429,
            "fault",
            500,
            "unavailable",
            503);
    private static final Map<Integer, Refusal> ROUTING_ERRORS = Map.of(
            400, new Refusal("invalid", "That request cannot be read."),
            404, new Refusal("not-found", "There is nothing at that address."),
            405, new Refusal("invalid", "That address does not take that method."),
            500, new Refusal("fault", "Ritualist could not do that."));

    /** A reply that is already in its own format. */
    record Download(String type, String text) {}

    /** A request as a route sees it. Its body is not read until it is asked for, so a stranger's never is. */
    record Asked(RoutingContext context, HttpServerRequest request, Site site, Body upload) {
        /** Bodies are JSON whatever their label, since curl calls them forms. */
        <T> Future<T> body(Class<T> type) {
            return upload.read(LONGEST_BODY).map(bytes -> Json.read(Json.object(bytes), type));
        }

        Future<byte[]> file(long most) {
            return upload.read(Math.min(most, Heap.LARGEST_FILE));
        }

        String address() {
            return site.place(request);
        }

        String bearer() {
            String header = requireNonNullElse(context.request().getHeader("Authorization"), "");
            return header.regionMatches(true, 0, "Bearer ", 0, 7)
                    ? header.substring(7).strip()
                    : "";
        }

        @Nullable
        Integer number(String query) {
            String given = request.getParam(query);
            if (given != null && !given.matches("\\d{1,9}")) {
                throw new Refused("invalid", "The " + query + " must be a whole number.");
            }
            return given == null ? null : Integer.valueOf(given);
        }

        String param(String name) {
            return context.pathParam(name);
        }
    }

    private final Router router;
    private final Site site;
    private final Guards guards;

    Api(Router router, Site site, Guards guards) {
        this.router = router;
        this.site = site;
        this.guards = guards;
    }

    /** {@code request} is a method and a path, such as "GET /health". */
    void route(String request, int status, Function<Asked, Future<?>> handler) {
        String[] words = request.split(" ", 2);
        router.route(HttpMethod.valueOf(words[0]), words[1]).handler(context -> {
            Asked asked = new Asked(context, context.request().pause(), site, new Body(context, guards.bodies));
            Future.succeededFuture(asked)
                    .compose(handler::apply)
                    .andThen(over -> asked.upload.release())
                    .onSuccess(result -> respond(context, status, result))
                    .onFailure(failure -> fail(asked, failure));
        });
    }

    private void fail(Asked asked, Throwable failure) {
        if (failure instanceof CancellationException || failure instanceof ReplyException) {
            refuse(
                    asked.context,
                    new Refusal("unavailable", "The server is too busy, or is stopping. Ask again shortly."));
        } else if (failure instanceof Journal.Unreadable) {
            LOG.error("{}", failure.getMessage());
            refuse(asked.context, new Refusal("unavailable", "The server cannot read its journal. Ask again shortly."));
        } else if (!(failure instanceof Refused refused)) {
            asked.context.fail(failure);
        } else if (isWrongGuess(refused.refusal()) && !guards.wrongGuesses.takeNow(asked.address())) {
            // From here on each guess costs a new connection.
            asked.context.response().putHeader("Connection", "close");
            asked.context.addEndHandler(sent -> asked.request.connection().close());
            refuse(
                    asked.context,
                    new Refusal(
                            "rate-limited",
                            refused.getMessage() + " Too many wrong ones have come from your address."));
        } else {
            refuse(asked.context, refused.refusal());
        }
    }

    private static boolean isWrongGuess(Refusal refusal) {
        return refusal.code().equals("unauthorized")
                || refusal.equals(Admission.unknownInvite().refusal());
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
        // What is left of the body is passed over, so that the connection can be used again.
        context.request().resume();
        context.response()
                .setStatusCode(status)
                .putHeader("Cache-Control", "no-store")
                .putHeader("X-Content-Type-Options", "nosniff");
        if (status == 429) {
            context.response().putHeader("Retry-After", "1");
        }
        if (status == 204) {
            context.end();
        } else if (body instanceof Download download) {
            context.response().putHeader("Content-Type", download.type()).end(download.text());
        } else {
            context.response().putHeader("Content-Type", "application/json").end(Json.write(body));
        }
    }
}
