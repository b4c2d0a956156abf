package dev.ritualist.gateway;

import dev.ritualist.journal.Commits;
import dev.ritualist.rules.Refusal;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** Figures for Prometheus, on a port of their own. All are read when it asks, from counts that are kept anyway. */
public final class Metrics extends VerticleBase {
    public record Address(boolean enabled, String host, int port) {
        public Optional<Refusal> check() {
            return Refusal.badText(host, 255, "\"metrics.host\"")
                    .or(() -> Refusal.outside(port, 1, 65_535, "\"metrics.port\""));
        }
    }

    private static final int SILENT_SECONDS = 60;

    private final Address address;
    private final Site site;
    private final Guards guards;
    private final Commits commits;
    private final Path data;

    public Metrics(Address address, Site site, Guards guards, Commits commits, Path data) {
        this.address = address;
        this.site = site;
        this.guards = guards;
        this.commits = commits;
        this.data = data;
    }

    @Override
    public Future<?> start() {
        return vertx.createHttpServer(
                        new HttpServerOptions().setHttp2ClearTextEnabled(false).setIdleTimeout(SILENT_SECONDS))
                .requestHandler(this::serve)
                .listen(address.port, address.host);
    }

    private void serve(HttpServerRequest request) {
        if ("/metrics".equals(request.path())) {
            vertx.executeBlocking(this::figures)
                    .onSuccess(
                            request.response().putHeader("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
                                    ::end);
        } else {
            request.response().setStatusCode(404).end("The figures are at /metrics.\n");
        }
    }

    private String figures() {
        Runtime heap = Runtime.getRuntime();
        Duration cpu = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
        Certificate certificate = site.certificate();
        return figure("ritualist_sockets", guards.sockets.open(), "Sockets at a seat or watching")
                + figure("ritualist_live_sessions", guards.sockets.sessions(), "Sessions that have a socket")
                + figure("ritualist_writes_total", commits.entries(), "Writes to the journal, one for each action")
                + figure("ritualist_write_failures_total", commits.failures(), "Writes that failed")
                + figure("ritualist_commits_total", commits.count(), "Commits, each of all the writes that waited")
                + figure("ritualist_commit_seconds_total", commits.seconds(), "Time spent committing")
                + figure("ritualist_disk_free_bytes", data.toFile().getUsableSpace(), "Room left for the data folder")
                + figure("ritualist_heap_used_bytes", heap.totalMemory() - heap.freeMemory(), "Heap in use")
                + figure("ritualist_heap_max_bytes", heap.maxMemory(), "The most that the heap may grow to")
                + figure("process_cpu_seconds_total", cpu.toMillis() / 1e3, "CPU time")
                + (certificate == null
                        ? ""
                        : figure(
                                "ritualist_certificate_expiry_timestamp_seconds",
                                certificate.expiry().getEpochSecond(),
                                "When the certificate expires"));
    }

    private static String figure(String name, Number value, String help) {
        String type = name.endsWith("_total") ? "counter" : "gauge";
        return "# HELP %1$s %2$s.\n# TYPE %1$s %3$s\n%1$s %4$s\n".formatted(name, help, type, value);
    }
}
