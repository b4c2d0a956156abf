package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.dice.Hashes;
import dev.ritualist.journal.TestPostgres;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Copy;
import dev.ritualist.table.Ward;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;

/** One cluster's life, since its processes are slow to start: it grows to three nodes, suffers, and shrinks to one. */
@Tag("installed")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ClusterTest {
    private final TestPostgres postgres = TestPostgres.shared();
    private final String database = postgres.newDatabase();
    private final List<String> members = Stream.generate(() -> "127.0.0.1:" + TestPostgres.freePort())
            .distinct()
            .limit(3)
            .toList();
    private final List<TestNode> nodes = new ArrayList<>();
    private final Chatter chatter = new Chatter();
    private final Map<TestNode, String> names = new HashMap<>();
    private Scratch folder;
    private TestNode ash;
    private TestNode birch;
    private TestNode cedar;
    private String hostKey;

    @AfterAll
    void stop() throws IOException {
        nodes.forEach(TestNode::close);
        folder.close();
        nodes.forEach(node -> node.printed.stream()
                .filter(line -> line.matches("\\S+ \\S+ (WARN|ERROR) .*"))
                .forEach(line -> System.out.println(nodes.indexOf(node) + " " + line)));
    }

    @Test
    @Order(1)
    void aNodeIsHealthyAloneAndSharesItsTablesWithThoseThatJoin() throws IOException {
        folder = new Scratch();
        TestPostgres.execute(database, "CREATE ROLE birch SUPERUSER LOGIN PASSWORD '" + TestPostgres.PASSWORD + "'");
        ash = launch();
        assertThat(ash.call("GET /health", "", "").status()).isEqualTo(200);
        hostKey = ash.hostKey();
        for (int table = 0; table < 6; table++) {
            chatter.seat(open(ash, Map.of()), ash);
        }
        for (int more = 0; more < 2; more++) {
            chatter.talk(ash);
            launch();
        }
        birch = nodes.get(1);
        cedar = nodes.get(2);
        for (TestNode owner : nodes) {
            Admitted gm = openAt(owner, Map.of());
            nodes.forEach(node -> chatter.seat(gm, node));
        }
        playOn(ash, birch, cedar);
    }

    @Test
    @Order(2)
    void theHostIsKnownAtEveryNodeAndAPrintedLinkWorksOnceAtAny() throws IOException {
        assertThat(birch.hostKey()).isEqualTo(hostKey);
        Map<String, String> code = Map.of("code", ash.hostCode());
        String token =
                birch.call("POST /api/host", "", code).json().path("token").asText();
        for (TestNode node : nodes) {
            assertThat(node.call("GET /api/sessions", token, "").outcome()).isEqualTo("200");
            assertThat(node.call("POST /api/host", "", code).outcome()).isEqualTo("401 unauthorized");
        }
    }

    @Test
    @Order(3)
    void everyRequestReachesASessionOnAnotherNode() {
        Admitted seat = openAt(cedar, Map.of());
        TestSocket gm = ash.connect(seat);
        TestSocket lia = beginWard(gm, birch.join(seat, "Lia"), birch);
        awaitOnline(gm, "s1", "s2");
        assertThat(lia.refusal("{'action':'removeSeat','seat':'s1'}")).isEqualTo("forbidden");
        for (String type : List.of("history", "replay", "preview")) {
            lia.send(Map.of("type", type, "id", type));
            assertThat(lia.answer(type).path("type").asText()).isEqualTo(type);
        }
        assertThat(ash.call("POST /api/forecast", seat.token(), "{}")
                        .json()
                        .path("complete")
                        .asDouble())
                .isPositive();
        assertThat(ash.call("GET /api/log/text", seat.token(), "").text()).contains("Test Ward");
        assertThat(ash.call("GET /api/rolls", seat.token(), "").outcome()).isEqualTo("200");
        String file = ash.call("GET /api/export", seat.token(), "").text();
        for (TestNode node : nodes) {
            Admitted copy =
                    node.call("POST /api/sessions/import", hostKey, file).seat();
            assertThat(ash.connect(copy).view().path("ritual"))
                    .isEqualTo(gm.view().path("ritual"));
        }
        Admitted relinked =
                ash.call("POST /api/seats/s2/link", seat.token(), "{}").seat();
        assertThat(lia.closeCode()).isEqualTo(4401);
        awaitOnline(gm, "s1");
        TestSocket again = birch.connect(relinked);
        gm.does("{'action':'removeSeat','seat':'s2'}");
        assertThat(again.closeCode()).isEqualTo(4401);
        assertThat(birch.call("GET /api/rolls", relinked.token(), "").outcome()).isEqualTo("401 unauthorized");
        assertThat(birch.call("DELETE /api/sessions/" + seat.session(), hostKey, "")
                        .outcome())
                .isEqualTo("204");
        assertThat(gm.closeCode()).isEqualTo(4404);
    }

    @Test
    @Order(4)
    void aFrozenNodeIsReplacedAndWhenItWakesItsPlayersGetEveryUpdateThatTheyMissed() {
        Admitted seat = openAt(ash, Map.of());
        TestSocket gm = ash.connect(seat);
        Admitted liaSeat = ash.join(seat, "Lia");
        TestSocket sleeper = beginWard(gm, liaSeat, cedar).catchUp();
        long asleepAt = sleeper.seq();
        TestSocket sibling;
        chatter.talk(ash, birch, cedar);
        cedar.signal("STOP");
        try {
            chatter.talk(ash, birch, cedar);
            chatter.awaitAnswers(ash, birch);
            awaitOnline(gm, "s1");
            sibling = birch.connect(liaSeat);
            gm.does("{'action':'rollDice','dice':'d20','secret':true}");
            gm.does(Ward.act("gatherPower", "lia"));
            gm.does(Map.of("action", "rewind", "toSeq", asleepAt));
            gm.does("{'action':'say','to':'s2','text':'Wake up'}");
        } finally {
            cedar.signal("CONT");
        }
        for (int missed = 0; missed < 4; missed++) {
            assertThat(sleeper.next("update")).isEqualTo(sibling.next("update"));
        }
        playOn(ash, birch, cedar);
    }

    @Test
    @Order(5)
    void whileTheDatabaseIsDownCommandsAreUnavailableAndThenPlayGoesOn() {
        Admitted seat = openAt(birch, Map.of());
        List<TestSocket> tabs = List.of(ash.connect(seat), birch.connect(seat));
        chatter.talk(ash, birch, cedar);
        postgres.crash();
        try {
            // First the owner says so, and once it has given its sessions up, the relays.
            for (TestSocket tab : tabs) {
                JsonNode answer;
                do {
                    answer = tab.submit("{'action':'say','text':'Hello?'}");
                    assertThat(answer.path("code").asText()).isEqualTo("unavailable");
                } while (!answer.path("message").asText().contains("cannot be reached"));
            }
            assertThat(ash.call("GET /api/rolls", seat.token(), "").outcome()).isEqualTo("503 unavailable");
        } finally {
            postgres.start();
        }
        playOn(ash, birch, cedar);
    }

    @Test
    @Order(6)
    void aNodeThatAloneLosesTheDatabaseSendsItsPlayersToTheOthers() {
        TestPostgres.execute(database, "ALTER ROLE birch NOLOGIN");
        TestPostgres.execute(
                database, "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'birch'");
        try {
            chatter.talk(ash, birch, cedar);
            chatter.move(birch, ash);
            assertThat(birch.call("GET /health", "", "").outcome()).isEqualTo("503 unavailable");
            playOn(ash, cedar);
        } finally {
            TestPostgres.execute(database, "ALTER ROLE birch LOGIN");
        }
    }

    @Test
    @Order(7)
    void whenANodeIsKilledItsTablesTimersOrdersAndBotsPlayOn() {
        TestSocket watcher = ash.connect(openAt(birch, Map.of("sample", true, "bots", true)));
        Admitted seat = openAt(cedar, Map.of());
        TestSocket gm = ash.connect(seat);
        TestSocket lia = beginWard(gm, birch.join(seat, "Lia"), cedar);
        // The order holds back while its player is online.
        lia.does("{'action':'setOrders','actor':'ari','orders':['harmonize']}");
        Admitted unwatched = openAt(cedar, Map.of());
        TestSocket leaving = ash.connect(unwatched);
        beginWard(leaving, ash.join(unwatched, "Lia"), ash).hangUp();
        leaving.does("{'action':'changeSettings','settings':{'timerSeconds':1}}");
        leaving.hangUp();
        chatter.talk(ash, birch, cedar);
        cedar.process.kill();
        chatter.talk(ash, birch);
        chatter.move(cedar, birch);
        playOn(ash, birch);
        awaitOnline(gm, "s1");
        awaitVia(gm, "standingOrder");
        awaitRow("SELECT seq FROM change WHERE session = '" + unwatched.session() + "' AND body LIKE '%\"timer\"%'");
        watcher.does(Map.of(
                "action",
                "addBot",
                "character",
                watcher.view().at("/seat~1s1/characters/0").asText()));
        awaitVia(watcher, "bot");
    }

    @Test
    @Order(8)
    void aNodeThatIsStoppedHandsItsTablesOver() {
        int earlier = ash.printed.size();
        chatter.talk(ash, birch);
        birch.process.terminate();
        chatter.talk(ash);
        chatter.move(birch, ash);
        playOn(ash);
        birch.process.exitCode();
        assertThat(ash.printed.stream().skip(earlier)).noneMatch(line -> line.contains(names.get(birch) + " is gone"));
        assertThat(nodes).flatMap(node -> node.printed).noneMatch(line -> line.contains(TestPostgres.PASSWORD));
    }

    private TestNode launch() throws IOException {
        String url = nodes.size() == 1 ? database.replace("user=gm", "user=birch") : database;
        TestNode node =
                new TestNode(folder.path().resolve("node" + nodes.size()), url, members.get(nodes.size()), members);
        nodes.add(node);
        names.put(node, awaitRow("SELECT id FROM cluster_node WHERE host_code = '" + Hashes.of(node.hostCode()) + "'"));
        return node;
    }

    private void playOn(TestNode... living) {
        chatter.talk(living);
        chatter.awaitAnswers(living);
        chatter.assertOneHistory(database, ash);
    }

    private Admitted open(TestNode node, Map<String, Object> fields) {
        return node.call("POST /api/sessions", hostKey, Copy.with(fields, "system", "sf1e"))
                .seat();
    }

    /** Opens sessions until one falls to that node. */
    private Admitted openAt(TestNode owner, Map<String, Object> fields) {
        String held = "SELECT id FROM cluster_shard WHERE node = '" + names.get(owner) + "'";
        awaitRow(held);
        return Stream.generate(() -> open(ash, fields))
                .filter(gm -> TestPostgres.query(database, held)
                        .contains("" + Math.floorMod(gm.session().hashCode(), 128)))
                .findFirst()
                .orElseThrow();
    }

    private String awaitRow(String query) {
        Instant deadline = Instant.now().plusSeconds(30);
        return Stream.generate(() -> TestPostgres.query(database, query))
                .takeWhile(rows -> Instant.now().isBefore(deadline))
                .flatMap(List::stream)
                .findFirst()
                .orElseThrow(() -> new AssertionError("No row for " + query));
    }

    private static TestSocket beginWard(TestSocket gm, Admitted liaSeat, TestNode node) {
        TestSocket lia = node.connect(liaSeat);
        lia.does(Ward.addCharacter("Lia"));
        lia.does(Ward.addCharacter("Ari"));
        gm.does(Ward.ADD_RITUAL);
        gm.does("{'action':'beginRitual','ritual':'test-ward','level':2,'leader':'lia','assistants':['ari']}");
        return lia;
    }

    /** Counts the last word on it that was already read. */
    private static void awaitOnline(TestSocket tab, String... seats) {
        JsonNode wanted = Json.PLAIN.valueToTree(seats);
        while (!tab.heard.stream()
                .filter(message -> message.has("online"))
                .reduce((earlier, later) -> later)
                .map(presence -> presence.path("online").equals(wanted))
                .orElse(false)) {
            tab.next();
        }
    }

    private static void awaitVia(TestSocket tab, String via) {
        while (tab.log.stream().noneMatch(event -> event.path("via").asText().equals(via))) {
            tab.next();
        }
    }
}
