package dev.ritualist.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.bots.Bot;
import dev.ritualist.bots.Client;
import dev.ritualist.bots.Remote;
import dev.ritualist.dice.ServerDice;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Words;
import dev.ritualist.session.Secrets;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "demo", description = "Has bots play a published ritual on a throwaway server, and narrates it.")
final class Demo implements Callable<Integer> {
    private static final long PATIENCE_SECONDS = 60;

    @Option(names = "--ritual", defaultValue = "commune", description = "Which one. By default, ${DEFAULT-VALUE}.")
    private String ritual;

    private final Promise<Void> over = Promise.promise();
    private boolean begun;

    @Override
    public Integer call() throws IOException, TimeoutException {
        try (Scratch data = new Scratch()) {
            play(data.path());
        }
        return 0;
    }

    private void play(Path data) throws TimeoutException {
        Config config = Config.load(
                Optional.empty(), Map.of(), Map.of("host", "127.0.0.1", "port", 0, "data", data.toString()));
        String hostKey = Secrets.token();
        Vertx vertx = Server.vertx(1);
        try (Server server = new Server(config, Optional.of(hostKey), InstantSource.system(), ServerDice::new)) {
            Remote remote = new Remote("127.0.0.1:" + server.port());
            Admitted gm = remote.open(hostKey, Map.of("system", "sf1e", "name", "the demo", "sample", true));
            Systems systems = new Systems(Games.ALL);
            for (int bot = systems.codec("sf1e").system().manual().readyMade().size(); bot > 0; bot--) {
                vertx.deployVerticle(
                        new Client(remote, remote.join(requireNonNull(gm.invite()), "Bot", true), new Bot(systems)));
            }
            vertx.deployVerticle(new Client(remote, gm, this::runTable));
            try {
                over.future().await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            } finally {
                vertx.close().await();
            }
        }
    }

    /** The GM's part: to begin once every character has a bot, and to close a round that nobody can finish. */
    private void runTable(Client gm, JsonNode events) {
        JsonNode view = gm.view();
        if (begun) {
            Terminal.narrate(events);
            if (view.path("ritual").has("outcome")) {
                over.tryComplete();
            } else if (view.path("waiting").path("gm").asBoolean()) {
                gm.choice("closeRound").ifPresent(gm::submit);
            }
        } else if (view.propertyStream()
                .filter(part -> part.getKey().startsWith("seat/")
                        && part.getValue().path("bot").asBoolean())
                .noneMatch(part -> part.getValue().path("characters").isEmpty())) {
            begun = true;
            view.path("choices").findValues("command").stream()
                    .filter(command -> command.path("action").asText().equals("beginRitual")
                            && command.path("ritual").asText().equals(Words.id(ritual)))
                    .findFirst()
                    .ifPresentOrElse(
                            gm::submit,
                            () -> over.fail(new Stop("There is no published ritual " + Words.quote(ritual) + ".")));
        }
    }
}
