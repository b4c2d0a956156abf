package dev.ritualist.cli;

import dev.ritualist.dice.ServerDice;
import dev.ritualist.gateway.Site;
import dev.ritualist.protocol.Build;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Hosts sessions. This is also what runs with no command.")
final class Serve implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(Serve.class);
    private static final int LONGEST_STOP_SECONDS = 4;

    @Option(names = "--host", description = "The address to listen on. By default, all of them.")
    private @Nullable String host;

    @Option(names = "--port", description = "The port to listen on.")
    private @Nullable Integer port;

    @Option(
            names = "--cluster-bind",
            paramLabel = "<host:port>",
            description = "This node's address on the cluster's private network.")
    private @Nullable String bind;

    @Option(names = "--cluster-members", paramLabel = "<host:port,...>", description = "Each node's such address.")
    private @Nullable String members;

    @Mixin
    private final ConfigFlags configFlags = new ConfigFlags();

    @Override
    public Integer call() throws InterruptedException {
        Map<String, Object> flags = new HashMap<>();
        Optional.ofNullable(host).ifPresent(given -> flags.put("host", given));
        Optional.ofNullable(port).ifPresent(given -> flags.put("port", given));
        Map<String, String> cluster = new HashMap<>();
        Optional.ofNullable(bind).ifPresent(given -> cluster.put("bind", given));
        Optional.ofNullable(members).ifPresent(given -> cluster.put("members", given));
        flags.put("cluster", cluster);
        Config settings = configFlags.config(flags);
        Server server = new Server(
                settings, ConfigFlags.variable("RITUALIST_HOST_KEY"), InstantSource.system(), ServerDice::new);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server)));
        LOG.info(
                "Ritualist {} on Java {} is listening on {}, port {}, with its data in {}",
                Build.fact("version"),
                Runtime.version().feature(),
                settings.host(),
                server.port(),
                settings.database() == null
                        ? Path.of(settings.data()).toAbsolutePath().normalize()
                        : "PostgreSQL");
        System.out.println(banner(server.site(), server.port(), server.hostCode()));
        WarmUp.firstVisit();
        Thread.currentThread().join();
        return 0;
    }

    /** Being cut short loses nothing, so a disk that hangs is not waited for. */
    private static void stop(Server server) {
        LOG.info("Stopping");
        CompletableFuture.runAsync(server::close)
                .completeOnTimeout(null, LONGEST_STOP_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    static String banner(Site site, int port, String hostCode) {
        String local = site.localUrl(port);
        String players = site.sharedUrl(port).orElse(local + " (from this machine only)");
        return """
               Ritualist is ready.

                 GM, open this link (it works once):  %s#host=%s
                 Players go to:                       %s

               Everything is saved as you play. Press Ctrl+C to stop.""".formatted(local, hostCode, players);
    }
}
