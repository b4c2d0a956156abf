package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.journal.TestPostgres;
import dev.ritualist.protocol.Admitted;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Tables whose players, spread over a cluster's nodes, keep talking, and a check of the history that each of them saw. */
final class Chatter {
    private static final int BURST = 6;

    private static final class Player {
        final Set<String> unanswered = new LinkedHashSet<>();
        final List<TestSocket> tabs = new ArrayList<>();
        final Admitted seat;
        TestNode node;

        Player(Admitted seat, TestNode node) {
            this.seat = seat;
            this.node = node;
            tabs.add(node.connect(seat));
        }

        TestSocket tab() {
            return tabs.get(tabs.size() - 1);
        }

        void say(String id) {
            unanswered.add(id);
            tab().post(id, Map.of("action", "say", "text", id));
        }

        void awaitAnswers() {
            while (!unanswered.isEmpty()) {
                JsonNode message = tab().next();
                assertThat(message.path("type").asText()).as("%s", message).isNotEqualTo("closed");
                String id = message.has("by")
                        ? message.at("/by/id").asText()
                        : message.path("id").asText();
                if (message.has("code")) {
                    assertThat(message.path("code").asText()).isEqualTo("unavailable");
                    if (unanswered.contains(id)) {
                        say(id);
                    }
                } else {
                    unanswered.remove(id);
                }
            }
        }
    }

    private final Map<Admitted, List<Player>> tables = new LinkedHashMap<>();
    private final Map<String, List<String>> said = new HashMap<>();
    private int lines;

    void seat(Admitted gm, TestNode node) {
        List<Player> players = tables.computeIfAbsent(gm, unused -> new ArrayList<>());
        players.add(new Player(node.join(gm, "Player " + players.size()), node));
    }

    /** Each player on these nodes says several lines, without waiting for an answer. */
    void talk(TestNode... nodes) {
        for (int line = 0; line < BURST; line++) {
            on(nodes).forEach(player -> {
                String id = "line-" + ++lines;
                said.computeIfAbsent(player.seat.session(), unused -> new ArrayList<>())
                        .add(id);
                player.say(id);
            });
        }
    }

    void awaitAnswers(TestNode... nodes) {
        on(nodes).forEach(Player::awaitAnswers);
    }

    /** The players of a node that is gone come back to another, as clients do. */
    void move(TestNode from, TestNode to) {
        on(from).forEach(player -> {
            player.tab().closeCode();
            player.tabs.add(new TestSocket(to.port())
                    .hello(player.seat.token(), player.tab().seq()));
            player.node = to;
            List.copyOf(player.unanswered).forEach(player::say);
        });
    }

    /** A {@link TestSocket} has checked by itself that no {@code seq} was skipped or repeated. */
    void assertOneHistory(String database, TestNode any) {
        tables.forEach((gm, players) -> {
            List<String> stored = TestPostgres.query(
                    database,
                    "SELECT substring(body FROM 'line-\\d+') FROM change WHERE session = '" + gm.session()
                            + "' AND body LIKE '%line-%' ORDER BY seq");
            assertThat(stored).containsExactlyInAnyOrderElementsOf(said.get(gm.session()));
            for (Player player : players) {
                TestSocket fresh = any.connect(player.seat);
                while (player.tab().seq() < fresh.seq()) {
                    player.tab().next();
                }
                assertThat(player.tab().view()).isEqualTo(fresh.view());
                assertThat(player.tabs.stream().flatMap(tab -> tab.log.stream()))
                        .containsExactlyElementsOf(fresh.log);
                assertThat(fresh.texts().stream().filter(text -> text.contains("line-")))
                        .map(text -> text.substring(text.indexOf("line-")))
                        .containsExactlyElementsOf(stored);
                assertThat(player.tab().heard)
                        .filteredOn(message -> message.path("type").asText().equals("welcome"))
                        .hasSize(1);
                fresh.drop();
            }
        });
    }

    private Stream<Player> on(TestNode... nodes) {
        return tables.values().stream()
                .flatMap(List::stream)
                .filter(player -> List.of(nodes).contains(player.node));
    }
}
