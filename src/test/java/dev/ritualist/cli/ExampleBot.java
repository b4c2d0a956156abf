package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.table.Ward;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A bot from the manual, run as its reader would run it. */
public final class ExampleBot {
    private ExampleBot() {}

    public static void save(String language, Path file) throws IOException {
        String manual = Files.readString(Path.of("docs/bots.md"));
        Files.writeString(file, manual.split("```" + language + "\n", 2)[1].split("```", 2)[0]);
    }

    /** It must harmonize in one round, and after a restart of the server in the next. */
    public static void assertPlays(TestServer server, String... program) throws IOException {
        Party party = new Party(server);
        server.dice.willShow(7, 1, 6, 7);
        List<String> command = new ArrayList<>(List.of(program));
        command.addAll(List.of(server.url(), party.gmSeat.invite()));
        Process bot = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            party.gm.await(view -> view.path("seat/s6").path("bot").asBoolean());
            party.gm.does("{'action':'moveCharacter','character':'ari','seat':'s6'}");
            party.gm.await(view -> view.at("/ritual/harmony").asInt() == 2);
            party.gm.does(Ward.act("harmonize", "bo"));
            server.restart();
            TestSocket gm = server.connect(party.gmSeat);
            gm.does(Ward.act("gatherPower", "lia"));
            gm.does(Ward.act("sacrifice", "lia"));
            gm.await(view -> view.at("/ritual/acted/0").asText().equals("ari"));
            assertThat(server.dice.unused()).isEmpty();
        } finally {
            bot.destroyForcibly().onExit().join();
        }
    }
}
