package dev.ritualist.cli;

import dev.ritualist.dice.DiceSource;
import dev.ritualist.gateway.Gateway;
import dev.ritualist.gateway.Guards;
import dev.ritualist.gateway.HostCode;
import dev.ritualist.gateway.Metrics;
import dev.ritualist.gateway.Site;
import dev.ritualist.gateway.Wiring;
import dev.ritualist.journal.Journal;
import dev.ritualist.journal.Postgres;
import dev.ritualist.session.Bus;
import dev.ritualist.session.Hosting;
import dev.ritualist.session.Owner;
import io.vertx.core.Deployable;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running server: its journal, an owner and a gateway on each event loop, and the bus between them. */
final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);
    private static final long RENEWAL_MILLIS = 60_000;
    private static final Duration GRACE = Duration.ofSeconds(1);

    private final List<Gateway> gateways = new ArrayList<>();
    private final Site site;
    private final DataFolder folder;
    private final Journal journal;
    private final Guards guards;
    private final Vertx vertx;
    private final @Nullable Clustered cluster;

    /** Returns once it is ready, or throws {@link Stop}. */
    Server(Config config, Optional<String> hostKey, InstantSource clock, Function<byte[], DiceSource> dice) {
        site = config.site();
        folder = new DataFolder(Path.of(config.data()));
        cluster = config.cluster().isWanted() ? new Clustered(config) : null;
        journal = cluster == null ? ownJournal(config) : cluster.journal();
        String key = hostKey.orElseGet(() -> cluster == null ? folder.hostKey() : cluster.hostKey(folder));
        int loops = Runtime.getRuntime().availableProcessors();
        vertx = vertx(loops);
        Bus bus = new Bus(vertx.eventBus(), cluster == null ? loops : 1);
        Hosting hosting = new Hosting(
                journal,
                Catalogue.SYSTEMS,
                clock,
                dice,
                config.botDelayMillis(),
                config.limits().commandsPerSecond());
        HostCode code = cluster == null ? ownEverySession(bus, hosting) : cluster.join(vertx, bus, hosting);
        guards = new Guards(key, code, config.limits(), config.openMode(), clock);
        for (int loop = 0; loop < loops; loop++) {
            Gateway gateway = new Gateway(site, bus, hosting, guards, () -> cluster != null && cluster.isStranded());
            listen(gateway, site.host(), site.port(), "--port");
            gateways.add(gateway);
        }
        if (site.certificate() != null) {
            vertx.setPeriodic(RENEWAL_MILLIS, timer -> renewCertificate());
        }
        Metrics.Address metrics = config.metrics();
        if (metrics.enabled()) {
            listen(
                    new Metrics(metrics, site, guards, journal.commits(), Path.of(config.data())),
                    metrics.host(),
                    metrics.port(),
                    "\"metrics.port\"");
        }
    }

    private Journal ownJournal(Config config) {
        return config.database() == null
                ? folder.openJournal()
                : new SharedDatabase(config.database(), Postgres.Use.ALONE).journal();
    }

    private HostCode ownEverySession(Bus bus, Hosting hosting) {
        for (String address : bus.owners()) {
            vertx.deployVerticle(new Owner(address, bus, hosting, null)).await();
        }
        return HostCode.local();
    }

    /** Without a file cache, which would leave a folder behind whenever the process is killed. */
    static Vertx vertx(int loops) {
        // Its own resolver asks only DNS, so a bot could not find a name such as laptop.local.
        System.setProperty("vertx.disableDnsResolver", "true");
        return Vertx.builder()
                .withTransport(new Wiring())
                .with(new VertxOptions()
                        .setEventLoopPoolSize(loops)
                        // A slow machine's first table takes over the two seconds that Vert.x would warn of.
                        .setMaxEventLoopExecuteTime(TimeUnit.SECONDS.toNanos(10))
                        .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)))
                .build();
    }

    Site site() {
        return site;
    }

    Future<?> renewCertificate() {
        return Future.join(gateways.stream().map(Gateway::renewCertificate).toList());
    }

    int port() {
        return gateways.get(0).port();
    }

    String hostCode() {
        return guards.hostCode();
    }

    /** Whatever was accepted is still committed. A client that missed its answer gets it by sending again. */
    @Override
    public void close() {
        linger(Future.join(
                gateways.stream().map(gateway -> gateway.drain(GRACE)).toList()));
        if (cluster != null) {
            linger(cluster.leave());
        }
        // With their owners gone, bots and timers ask no more of the journal.
        linger(Future.join(vertx.deploymentIDs().stream().map(vertx::undeploy).toList()));
        if (cluster != null) {
            linger(cluster.disconnect());
        }
        try (folder) {
            journal.close();
        } catch (IOException | SQLException e) {
            LOG.error("The journal did not close cleanly: {}", e.toString());
        }
        linger(vertx.close());
    }

    /** Waits, but never for a peer that has gone silent. */
    private static void linger(Future<?> step) {
        step.timeout(GRACE.toMillis(), TimeUnit.MILLISECONDS).otherwiseEmpty().await();
    }

    private void listen(Deployable listener, String host, int port, String portSetting) {
        Throwable failure = vertx.deployVerticle(listener)
                .transform(deployed -> Future.succeededFuture(deployed.cause()))
                .await();
        if (failure != null) {
            close();
            throw String.valueOf(failure.getMessage()).contains("in use")
                    ? new Stop("Port " + port + " is already in use; stop what is using it, or choose another with "
                            + portSetting + ".")
                    : new Stop("Ritualist cannot listen on " + host + ", port " + port + ": " + failure.getMessage()
                            + ".");
        }
    }
}
