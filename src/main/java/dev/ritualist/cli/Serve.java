package dev.ritualist.cli;

import dev.ritualist.dice.ServerDice;
import dev.ritualist.gateway.Site;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Hosts sessions. This is also what runs with no command.")
final class Serve implements Callable<Integer> {
    private static final int LONGEST_STOP_SECONDS = 4;

    @Option(names = "--host", description = "The address to listen on. By default, all of them.")
    private @Nullable String host;

    @Option(names = "--port", description = "The port to listen on.")
    private @Nullable Integer port;

    @Mixin
    private final ConfigFlags configFlags = new ConfigFlags();

    @Override
    public Integer call() throws InterruptedException {
        Map<String, Object> flags = new HashMap<>();
        Optional.ofNullable(host).ifPresent(given -> flags.put("host", given));
        Optional.ofNullable(port).ifPresent(given -> flags.put("port", given));
        Config settings = configFlags.config(flags);
        Server server = new Server(
                settings, ConfigFlags.variable("RITUALIST_HOST_KEY"), InstantSource.system(), ServerDice::new);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server)));
        System.out.println(banner(settings.site(), server.port(), server.hostCode()));
        WarmUp.firstVisit();
        Thread.currentThread().join();
        return 0;
    }

    /** Being cut short loses nothing, so a disk that hangs is not waited for. */
    private static void stop(Server server) {
        CompletableFuture.runAsync(server::close)
                .completeOnTimeout(null, LONGEST_STOP_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    static String banner(Site site, int port, String hostCode) {
        Optional<String> published = Optional.ofNullable(site.publicUrl()).map(url -> url.replaceFirst("/*$", "/"));
        String local = "http://" + site.localHost() + ":" + port + "/";
        String players = published
                .or(() -> site.networkHost().map(name -> "http://" + name + ":" + port + "/"))
                .orElse(local + " (from this machine only)");
        return """
               Ritualist is ready.

                 GM, open this link (it works once):  %s#host=%s
                 Players go to:                       %s

               Everything is saved as you play. Press Ctrl+C to stop.""".formatted(published.orElse(local), hostCode, players);
    }
}
