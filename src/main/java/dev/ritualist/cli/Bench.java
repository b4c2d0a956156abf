package dev.ritualist.cli;

import static java.util.Objects.requireNonNull;

import dev.ritualist.bench.Contender;
import dev.ritualist.bench.Load;
import dev.ritualist.bench.Peer;
import dev.ritualist.bench.Rounds;
import dev.ritualist.bench.Tape;
import dev.ritualist.bench.Venue;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Refusal;
import dev.ritualist.session.Secrets;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        showDefaultValues = true,
        description = "Measures a throwaway server, in a process of its own, as many tables play.")
final class Bench implements Callable<Integer> {
    /** Long enough for every kind of update, and short enough that a peer's copy stays in its processor's cache. */
    private static final Duration TAPE = Duration.ofMillis(500);

    /** The first node takes this port, and each other the next. */
    private static final int CLUSTER_PORT = 15701;

    @Option(names = "--tables", description = "Of six sockets each.")
    private int tables = 200;

    @Option(names = "--spectators", description = "At each table.")
    private int spectators;

    @Option(names = "--play", description = "ritual, talk, or a game system to play at random.")
    private String play = "ritual";

    @Option(names = "--warm-up", paramLabel = "<millis>", description = "Before the first round.")
    private int warmUp = 30_000;

    @Option(names = "--millis", description = "For each of three rounds of each pace.")
    private int millis = 4000;

    @Option(names = "--rate", description = "Actions a second, for the last pace.")
    private int rate = 1000;

    @Option(
            names = "--under",
            split = " +",
            paramLabel = "<command>",
            description = "What every server is run under, such as \"taskset -c 0\".")
    private List<String> under = new ArrayList<>();

    @Option(
            names = "--server",
            split = " +",
            paramLabel = "<command>",
            description = "What starts Ritualist, if not this Java and this jar.")
    private @Nullable List<String> server;

    @Option(names = "--database", paramLabel = "<url>", description = "A PostgreSQL database that can be thrown away.")
    private @Nullable String database;

    @Option(names = "--nodes", description = "Of a cluster on loopback, which needs --database.")
    private int nodes = 1;

    @Option(names = "--peers", paramLabel = "<folder>", description = "Where the peers are installed, to run them too.")
    private @Nullable Path peers;

    @Override
    public Integer call() throws IOException, TimeoutException {
        Refusal.enforce(Refusal.outside(tables, 1, 5000, "--tables")
                .or(() -> Refusal.outside(spectators, 0, peers == null ? 5000 : 0, "--spectators"))
                .or(() -> Refusal.outside(millis, 100, 600_000, "--millis"))
                .or(() -> Refusal.outside(warmUp, 100, 600_000, "--warm-up"))
                .or(() -> Refusal.outside(rate, 1, 1_000_000, "--rate"))
                .or(() -> Refusal.outside(nodes, 1, database == null ? 1 : 8, "--nodes")));
        Vertx vertx = Server.vertx(1);
        try (Scratch scratch = new Scratch()) {
            Terminal.say(Rounds.HEADING);
            Tape tape = measureOurs(vertx, scratch.path());
            if (peers != null) {
                compare(vertx, peers, tape, Files.writeString(scratch.path().resolve("tape.json"), tape.json()));
            }
        } finally {
            vertx.close().await();
        }
        return 0;
    }

    /** Gives a tape of one more table, for the peers. */
    private Tape measureOurs(Vertx vertx, Path folder) throws IOException, TimeoutException {
        String hostKey = Secrets.token();
        List<String> program = new ArrayList<>(under);
        program.addAll(server == null ? Spawned.thisProgram(List.of(Spawned.JAVA)) : server);
        List<Spawned> running = new ArrayList<>();
        try {
            for (List<String> flags : flagsOfEachNode()) {
                running.add(Spawned.server(program, Files.createTempDirectory(folder, "node"), hostKey, flags));
            }
            Venue venue = new Venue(Copy.each(running, Spawned::port), hostKey, spectators);
            measure(
                    vertx,
                    new Contender("Ritualist", Copy.each(running, Spawned::process)),
                    Load.of(venue, play, tables));
            Tape tape = new Tape();
            if (peers != null) {
                Load recording = Load.recording(venue, play, tape);
                vertx.deployVerticle(recording)
                        .compose(deployed -> recording.play(new Load.Pace(true, 1000), TAPE))
                        .await(1, TimeUnit.MINUTES);
            }
            return tape;
        } finally {
            running.forEach(Spawned::close);
        }
    }

    private List<List<String>> flagsOfEachNode() {
        if (nodes == 1) {
            return List.of(database == null ? List.of() : List.of("--database", database));
        }
        List<String> members = new ArrayList<>();
        while (members.size() < nodes) {
            members.add(Load.HOST + ":" + (CLUSTER_PORT + members.size()));
        }
        return Copy.each(
                members,
                own -> List.of(
                        "--database",
                        requireNonNull(database),
                        "--cluster-bind",
                        own,
                        "--cluster-members",
                        String.join(",", members)));
    }

    private void compare(Vertx vertx, Path installed, Tape tape, Path file) throws TimeoutException {
        for (Peer peer : Peer.values()) {
            List<String> command = new ArrayList<>(under);
            command.addAll(List.of("node", "--max-semi-space-size=64", peer.script(), file.toString()));
            try (Spawned theirs = Spawned.start(command, installed, Map.of("NODE_ENV", "production"))) {
                Venue venue = new Venue(List.of(theirs.port()), "", 0);
                measure(
                        vertx,
                        new Contender(peer.title(), List.of(theirs.process())),
                        Load.of(peer, venue, tape, tables));
            }
        }
    }

    private void measure(Vertx vertx, Contender contender, Load load) throws TimeoutException {
        String deployed = vertx.deployVerticle(load).await(5, TimeUnit.MINUTES);
        Terminal.say(contender.name() + " holds " + contender.residentMiB() + " MiB with everyone seated.");
        Rounds rounds = new Rounds(contender, load, Duration.ofMillis(millis));
        rounds.warmUp(Duration.ofMillis(warmUp));
        for (Load.Pace pace : List.of(Load.Pace.TOGETHER, Load.Pace.IN_TURN, new Load.Pace(false, rate))) {
            Terminal.say(rounds.report(pace));
        }
        vertx.undeploy(deployed).await();
    }
}
