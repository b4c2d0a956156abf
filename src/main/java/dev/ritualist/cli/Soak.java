package dev.ritualist.cli;

import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Refusal;
import dev.ritualist.session.Secrets;
import dev.ritualist.soak.Crowd;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "soak",
        description = "Kills a throwaway server again and again as tables play, and checks that nothing is lost.")
final class Soak implements Callable<Integer> {
    private static final int MOST_ANSWERS_PER_LIFE = 400;
    private static final int PATIENCE_SECONDS = 120;

    @Option(names = "--kills", defaultValue = "200", description = "By default, ${DEFAULT-VALUE}.")
    private int kills;

    @Option(
            names = "--tables",
            defaultValue = "5",
            description = "Of three seats each, with each game in turn. By default, ${DEFAULT-VALUE}.")
    private int tables;

    @Option(names = "--seed", defaultValue = "1", description = "Picks the moments of the kills.")
    private long seed;

    @Option(
            names = "--java",
            split = " ",
            defaultValue = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
            paramLabel = "<command>",
            description = "What starts the server's JVM.")
    private List<String> java;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Refusal.enforce(
                Refusal.outside(kills, 1, 2000, "--kills").or(() -> Refusal.outside(tables, 1, 50, "--tables")));
        Vertx vertx = Server.vertx(1);
        String hostKey = Secrets.token();
        Crowd crowd = new Crowd(new Systems(Games.ALL).ids(), tables, hostKey, seed);
        try (Scratch data = new Scratch()) {
            vertx.deployVerticle(crowd).await();
            soak(crowd, () -> Spawned.server(java, data.path(), hostKey));
        } catch (TimeoutException e) {
            throw new Stop("The server stopped answering when " + crowd + ".");
        } finally {
            vertx.close().await();
        }
        return 0;
    }

    private void soak(Crowd crowd, Supplier<Spawned> start) throws InterruptedException, TimeoutException {
        Random moments = new Random(seed);
        int whileStarting = 0;
        for (int kill = 1; kill <= kills; kill++) {
            long began = System.nanoTime();
            long startUp;
            try (Spawned server = start.get()) {
                int port = server.port();
                startUp = System.nanoTime() - began;
                crowd.play(port, 1 + moments.nextInt(MOST_ANSWERS_PER_LIFE)).await(PATIENCE_SECONDS, TimeUnit.SECONDS);
                // Straight after an answer, the disk would always be at the same point of its work.
                TimeUnit.MICROSECONDS.sleep(moments.nextInt(10_000));
            }
            crowd.bereaved().await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            if (kill % 10 == 0) {
                // Recovering from a crash has to survive one too.
                try (Spawned starting = start.get()) {
                    starting.process().waitFor((long) (moments.nextDouble() * startUp), TimeUnit.NANOSECONDS);
                }
                whileStarting++;
                Terminal.say("Killed " + kill + " times.");
            }
        }
        try (Spawned server = start.get()) {
            int port = server.port();
            crowd.settle(port).await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            Terminal.say("Killed %d times under load, and %d more while starting.".formatted(kills, whileStarting));
            crowd.audit(port).forEach(Terminal::say);
        }
    }
}
