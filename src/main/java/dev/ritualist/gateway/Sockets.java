package dev.ritualist.gateway;

import dev.ritualist.protocol.Closing;
import dev.ritualist.rules.Refusal;
import dev.ritualist.session.Delivery;
import dev.ritualist.session.Link;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** One gateway's WebSockets, and its address on the bus for what the sessions send them. */
final class Sockets {
    static final Refusal FOREIGN = new Refusal("forbidden", "That Origin is neither this server nor its publicUrl.");

    private final Map<Long, Connection> open = new HashMap<>();
    private final String address = "gateway." + UUID.randomUUID();
    private final Vertx vertx;
    private final Backstage backstage;
    private final Site site;
    private long opened;

    Sockets(Vertx vertx, Backstage backstage, Site site) {
        this.vertx = vertx;
        this.backstage = backstage;
        this.site = site;
        backstage.bus().receive(address, this::deliver);
        vertx.setPeriodic(site.pingMillis(), timer -> List.copyOf(open.values()).forEach(Connection::ping));
    }

    void upgrade(RoutingContext context) {
        if (!context.request().canUpgradeToWebSocket()) {
            if (context.request().headers().contains("Sec-WebSocket-Key")) {
                Hint.NO_UPGRADE.give();
            }
            Api.refuse(
                    context,
                    new Refusal("invalid", "This address takes WebSockets. A proxy must pass the upgrade on."));
        } else if (!site.trusts(
                context.request().getHeader("Origin"), context.request().getHeader("Host"))) {
            Hint.FOREIGN_ORIGIN.give();
            Api.refuse(context, FOREIGN);
        } else {
            Wire.of(context.request().connection()).ifPresent(wire -> accept(context.request(), wire));
        }
    }

    private void accept(HttpServerRequest request, Wire wire) {
        Caller caller = new Caller(wire, site.place(request), backstage);
        request.toWebSocket().onSuccess(shaken -> {
            long number = ++opened;
            open.put(
                    number,
                    new Connection(vertx, new Link(address, number), caller, backstage, () -> open.remove(number)));
        });
    }

    Future<?> closeAll() {
        return Future.join(List.copyOf(open.values()).stream()
                .map(connection -> connection.close(Closing.RESTARTING))
                .toList());
    }

    /** All that a socket has coming goes out in one write. */
    private void deliver(Delivery delivery) {
        List<Connection> written = new ArrayList<>();
        for (Delivery.Parcel parcel : delivery.parcels()) {
            Connection connection = open.get(parcel.link().socket());
            if (connection != null && parcel.message() != null) {
                if (connection.queue(parcel.message())) {
                    written.add(connection);
                }
            } else if (connection != null && parcel.closing() != null) {
                connection.close(parcel.closing());
            }
        }
        written.forEach(Connection::push);
    }
}
