package dev.ritualist.gateway;

import static java.util.Objects.requireNonNull;

import dev.ritualist.protocol.Build;
import dev.ritualist.protocol.Closing;
import dev.ritualist.rules.Refused;
import dev.ritualist.session.Bus;
import dev.ritualist.session.Hosting;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.VerticleBase;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Router;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One event loop's HTTP and sockets. It relays, and leaves all judging to the sessions. */
public final class Gateway extends VerticleBase {
    /** Sockets are pinged well within this, so only one whose other end is gone is ever this quiet. */
    static final int SILENT_SECONDS = 60;

    private record Health(String status, String build, boolean saving) {}

    private final Site site;
    private final Bus bus;
    private final Hosting hosting;
    private final Guards guards;
    private final BooleanSupplier stranded;
    private @Nullable Sockets sockets;
    private @Nullable HttpServer server;

    /** A {@code stranded} server is unhealthy, so that a load balancer sends players to another. */
    public Gateway(Site site, Bus bus, Hosting hosting, Guards guards, BooleanSupplier stranded) {
        this.stranded = stranded;
        this.site = site;
        this.bus = bus;
        this.hosting = hosting;
        this.guards = guards;
    }

    @Override
    public Future<?> start() {
        Backstage backstage = new Backstage(context, bus, hosting, guards);
        guards.startRounds(vertx, backstage);
        sockets = new Sockets(vertx, backstage, site);
        Router router = Router.router(vertx);
        router.get("/ws").handler(sockets::upgrade);
        Api api = new Api(router, site, guards);
        api.route("GET /health", 200, call -> Future.succeededFuture(health()));
        new HostRoutes(backstage, site).addTo(api);
        new GuestRoutes(backstage).addTo(api);
        new SeatRoutes(backstage, site).addTo(api);
        new ForecastRoutes(backstage).addTo(api);
        router.routeWithRegex("/(?!api/).*")
                .method(HttpMethod.GET)
                .method(HttpMethod.HEAD)
                .handler(new Pages(vertx));
        api.explainErrors();
        HttpServerOptions options = new HttpServerOptions()
                .setCompressionSupported(true)
                .setHttp2ClearTextEnabled(false)
                .setReadIdleTimeout(SILENT_SECONDS)
                .setMaxWebSocketFrameSize(Closing.LONGEST_MESSAGE)
                .setMaxWebSocketMessageSize(Closing.LONGEST_MESSAGE)
                .setPerMessageWebSocketCompressionSupported(false)
                .setPerFrameWebSocketCompressionSupported(false);
        Certificate certificate = site.certificate();
        if (certificate != null) {
            options.setSsl(true)
                    .setUseAlpn(false)
                    .setKeyCertOptions(certificate.options().getKeyCertOptions());
        }
        server =
                vertx.createHttpServer(options).connectionHandler(guards::watch).requestHandler(guards.before(router));
        // Gateways that ask for the same negative port share one that the system picks.
        return server.listen(site.port() == 0 ? -1 : site.port(), site.host());
    }

    /** New connections get the certificate that is in its files now, and open ones carry on. */
    public Future<?> renewCertificate() {
        return context.executeBlocking(requireNonNull(site.certificate())::renewed)
                .compose(requireNonNull(server)::updateSSLOptions);
    }

    /** A failing disk is no reason for an error: a balancer would send no more writes, and none could then succeed. */
    private Health health() {
        if (stranded.getAsBoolean()) {
            throw new Refused("unavailable", "This node is cut off from the database or from the other nodes.");
        }
        return new Health(
                "ready", Build.fact("stamp"), !hosting.journal().commits().lastFailed());
    }

    public int port() {
        return requireNonNull(server).actualPort();
    }

    /**
     * Tells every socket to come back, which Vert.x's own shutdown does not. Then it stops listening, and gives requests
     * under way this long to be answered.
     */
    public Future<Void> drain(Duration grace) {
        Promise<Void> drained = Promise.promise();
        context.runOnContext(unused -> Future.join(
                        requireNonNull(sockets).closeAll(),
                        requireNonNull(server).shutdown(grace.toMillis(), TimeUnit.MILLISECONDS))
                .onComplete(done -> drained.complete()));
        return drained.future();
    }
}
