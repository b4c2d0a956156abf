package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.exports.SessionFile;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.table.TableEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Each folder in {@code src/test/resources/journals} is a data folder that an earlier build wrote, with its GMs' tokens.
 * Between them they hold every event. To add a folder with those that they lack, run this with {@code -Dformat.extend}.
 */
class OldJournalsTest {
    private static final Path FOLDERS = Path.of("src/test/resources/journals");
    private static final int MOST_SEEDS = 12;

    @RegisterExtension
    final TestServer server = new TestServer().withRealDice();

    private final Set<Class<?>> missing = new HashSet<>();

    @Test
    void everyOldJournalOpensWholeAndEveryEventIsInOne() throws Exception {
        Games.ALL.forEach(system -> missing.addAll(events(system)));
        int folder = 1;
        for (; Files.exists(FOLDERS.resolve("" + folder)); folder++) {
            open(FOLDERS.resolve("" + folder));
        }
        if (System.getProperty("format.extend") != null && !missing.isEmpty()) {
            make(FOLDERS.resolve("" + folder));
            open(FOLDERS.resolve("" + folder));
        }
        assertThat(missing.stream().map(Class::getName).sorted())
                .as("events in no journal. If -Dformat.extend finds no way to one, add one to detours.txt")
                .isEmpty();
    }

    /** The table's own events are looked for in the first game. */
    private static List<Class<?>> events(GameSystem<?> system) {
        return Stream.of(
                        system.vocabulary().events(),
                        system.equals(Games.ALL.get(0)) ? TableEvent.STORED : List.<Class<?>>of())
                .flatMap(kinds -> Vocabulary.records(kinds).stream())
                .toList();
    }

    private void open(Path folder) throws IOException {
        Path copy = Files.createTempDirectory("ritualist-test");
        Files.copy(folder.resolve("journal.db"), copy.resolve("journal.db"));
        server.startIn(copy);
        List<String> seats = Files.readAllLines(folder.resolve("seats.jsonl"));
        assertThat(server.remote().call("GET", "api/sessions", TestServer.HOST_KEY, Map.of()))
                .hasSameSizeAs(seats);
        for (String line : seats) {
            JsonNode kept = Json.PLAIN.readTree(line);
            TestSocket gm = server.socket().hello(kept.path("token").asText(), 0L);
            // Each folder is a backup, so opening a session seals its dice anew.
            assertThat(gm.seq()).isEqualTo(kept.path("seq").asLong() + 1);
            assertThat(gm.view().at("/invites/players")).isEqualTo(kept.path("invite"));
            assertThat(gm.texts()).isNotEmpty().noneMatch(String::isBlank);

            SessionFile file = SessionFile.read(
                    server.remote()
                            .call("GET", "api/export", kept.path("token").asText(), Map.of())
                            .toString()
                            .getBytes(UTF_8),
                    Catalogue.SYSTEMS);
            file.changes().forEach(change -> change.events().forEach(event -> missing.remove(event.getClass())));
            gm.does(gm.view().at("/choices/0/command"));
        }
    }

    private void make(Path folder) throws IOException {
        server.startIn(Files.createTempDirectory("ritualist-test"));
        List<String> seats = new ArrayList<>();
        List<String> detours = Files.readAllLines(FOLDERS.resolve("detours.txt"));
        Set<Class<?>> sought = new HashSet<>(missing);
        for (int seed = 1; seed <= MOST_SEEDS && !sought.isEmpty(); seed++) {
            for (GameSystem<?> system : Games.ALL) {
                Set<Class<?>> wanted = new HashSet<>(events(system));
                wanted.retainAll(sought);
                Set<Class<?>> found = new HashSet<>(wanted);
                Explorer explorer = new Explorer(Catalogue.SYSTEMS.codec(system.id()), seed);
                explorer.explore(wanted, detours);
                found.removeAll(wanted);
                if (sought.removeAll(found) || (seed == 1 && folder.endsWith("1"))) {
                    seats.add(store(explorer.file()));
                }
            }
        }
        DataFolder.copy(server.data(), folder);
        Files.write(folder.resolve("seats.jsonl"), seats);
    }

    private String store(String file) {
        String token = server.remote()
                .call("POST", "api/sessions/import", TestServer.HOST_KEY, Json.object(file.getBytes(UTF_8)))
                .path("token")
                .asText();
        TestSocket gm = server.socket().hello(token, null);
        return Json.PLAIN
                .createObjectNode()
                .put("token", token)
                .put("seq", gm.seq())
                .set("invite", gm.view().at("/invites/players"))
                .toString();
    }
}
