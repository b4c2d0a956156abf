package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.table.Ward;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ConnectionsTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    private Party party;

    @BeforeEach
    void gather() {
        party = new Party(server);
    }

    private static List<String> online(TestSocket socket) {
        List<JsonNode> presence = socket.catchUp().heard.stream()
                .filter(message -> message.has("online"))
                .toList();
        return presence.get(presence.size() - 1)
                .path("online")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    @Test
    void aSecondSocketIsSeatedAtOnceAndTheFirstOnesCloseLeavesThePlayerOnline() {
        TestSocket again = server.connect(party.seats.get("Ari"));
        party.ari.drop();
        party.bo.drop();
        party.gm.until(
                message -> message.has("online") && message.path("online").size() == 4);
        again.does(Ward.act("pass", "ari"));
        assertThat(online(party.gm)).containsExactly("s1", "s2", "s3", "s5");
    }

    @Test
    void aPhoneThatSleptThroughThreeRoundsResumesWithNoGapOrRepeat() {
        party.cy.drop();
        server.dice.willShow(20, 20, 20);
        for (int round = 0; round < 3; round++) {
            party.ari.does(Ward.act("maintainRitual", "ari"));
        }
        server.advance(Duration.ofDays(1));
        server.restart();
        TestSocket woken = server.socket().hello(party.seats.get("Cy").token(), party.cy.seq());
        TestSocket fresh = server.socket().hello(party.seats.get("Cy").token(), 0L);
        assertThat(woken.view()).isEqualTo(fresh.view());
        assertThat(woken.view().at("/ritual/round").asInt()).isEqualTo(4);
        assertThat(Stream.concat(party.cy.log.stream(), woken.log.stream())).containsExactlyElementsOf(fresh.log);
    }

    @Test
    void aCommandSentAgainRollsOnceAlsoAfterARestart() {
        JsonNode harmonize = party.ari.choice("harmonize");
        server.dice.willShow(7);
        party.ari.post("k7", harmonize);
        party.ari.post("k7", harmonize);
        long seq = party.ari.answer("k7").path("seq").asLong();
        JsonNode duplicate = TestSocket.json("{'type':'duplicate','id':'k7','seq':" + seq + "}");
        assertThat(party.ari.answer("k7")).isEqualTo(duplicate);
        server.restart();
        TestSocket again = server.connect(party.seats.get("Ari"));
        again.post("k7", harmonize);
        assertThat(again.answer("k7")).isEqualTo(duplicate);
        assertThat(server.dice.rolled()).hasSize(1);
    }

    @Test
    void aSeatRemembersItsLast256IdsAndNoOtherSeats() {
        IntStream.rangeClosed(0, 256).forEach(i -> party.ari.post("k" + i, "{'action':'say','text':'hi'}"));
        party.ari.answer("k256");
        party.ari.post("k1", "{'action':'say','text':'hi'}");
        assertThat(party.ari.answer("k1").path("type").asText()).isEqualTo("duplicate");
        party.bo.catchUp().post("k1", "{'action':'say','text':'hi'}");
        assertThat(party.bo.answer("k1").path("type").asText()).isEqualTo("update");
    }

    @Test
    void threeWhoHarmonizeAtOnceAllCount() {
        server.dice.willShow(7, 7, 7);
        List<TestSocket> assistants = List.of(party.ari, party.bo, party.cy);
        assistants.forEach(assistant ->
                assistant.post(assistant.choice("harmonize").path("actor").asText(), assistant.choice("harmonize")));
        party.lia.await(view -> view.at("/ritual/acted").size() == 3);
        assertThat(party.lia.view().at("/ritual/harmony").asInt()).isEqualTo(6);
    }

    @Test
    void ofTwoMartyrsOneWinsAndTheOtherIsToldWhy() {
        server.dice.willShow(5, 3, 5, 7, 9);
        party.lia.does(Ward.act("gatherPower", "lia"));
        party.gm.does("{'action':'moveOn'}");
        JsonNode aris = party.ari.catchUp().choice("martyrSelf");
        JsonNode bos = party.bo.catchUp().choice("martyrSelf");
        party.ari.post("a", aris);
        party.bo.post("b", bos);
        List<JsonNode> answers = List.of(party.ari.answer("a"), party.bo.answer("b"));
        assertThat(answers)
                .extracting(answer -> answer.path("code").asText("won"))
                .containsExactlyInAnyOrder("won", "too-late");
        assertThat(Stream.of("lia", "ari", "bo")
                        .map(id -> party.gm
                                .catchUp()
                                .view()
                                .path("character/" + id)
                                .at("/hp/current")
                                .asInt()))
                .containsExactlyInAnyOrder(30, 30, 26);
    }

    @Test
    void whenTwoTabsOfOneSeatBothAnswerItAppliesOnceAndTheyAgree() {
        TestSocket other = server.connect(party.seats.get("Ari"));
        server.dice.willShow(7);
        party.ari.post("one", party.ari.choice("harmonize"));
        other.post("two", other.choice("harmonize"));
        assertThat(List.of(party.ari.answer("one"), other.answer("two")))
                .extracting(answer -> answer.path("type").asText())
                .containsExactlyInAnyOrder("update", "refused");
        assertThat(party.ari.catchUp().view()).isEqualTo(other.catchUp().view());
    }

    @Test
    void badTokensKeepNobodyOut() {
        for (String token : List.of("", "guess", party.gmSeat.invite(), TestServer.HOST_KEY)) {
            TestSocket stranger = server.socket();
            stranger.send(Map.of("type", "hello", "token", token));
            assertThat(stranger.closeCode()).isEqualTo(4401);
            assertThat(stranger.heard).hasSize(1);
        }
        assertThat(server.connect(party.seats.get("Ari")).view().has("ritual")).isTrue();
    }

    @Test
    void aCommandMayFollowItsHelloWithoutWaiting() {
        TestSocket eager = server.socket();
        eager.send(Map.of("type", "hello", "token", party.seats.get("Ari").token()));
        eager.post("k", Ward.act("pass", "ari"));
        assertThat(eager.answer("k").path("type").asText()).isEqualTo("update");
    }

    @Test
    void aWhisperGivesOtherSeatsOnlyItsSeqLiveOrLater() {
        long seq = party.ari
                .does("{'action':'say','text':'MARKER','to':'s4'}")
                .path("seq")
                .asLong();
        party.gm.does("{'action':'note','text':'JOTTED'}");
        party.gm.does("{'action':'rewind','toSeq':" + seq + "}");
        assertThat(party.cy.next("update"))
                .isEqualTo(TestSocket.json("{'type':'update','seq':" + seq + ",'events':[],'view':{}}"));
        TestSocket resumed = server.socket().hello(party.seats.get("Cy").token(), 0L);
        resumed.send("{\"type\":\"history\",\"id\":\"h\",\"before\":999}");
        assertThat(resumed.answer("h").path("events")).isNotEmpty();
        TestSocket newcomer = server.connect(server.join(party.gmSeat, "Dee"));
        assertThat(List.of(party.cy.catchUp().heard, resumed.heard, newcomer.heard)
                        .toString())
                .doesNotContain("MARKER", "JOTTED");
        assertThat(party.gm.heard.toString()).doesNotContain("MARKER");
        assertThat(party.bo.catchUp().texts()).contains("Ari whispers to Bo: MARKER");
    }

    @Test
    void aWelcomeHasTheRecentLogAndHistoryHasTheRest() {
        IntStream.range(0, 150).forEach(i -> party.ari.post("k" + i, Map.of("action", "say", "text", "line " + i)));
        party.ari.answer("k149");
        TestSocket fresh = server.connect(party.seats.get("Ari"));
        fresh.send(Map.of(
                "type",
                "history",
                "id",
                "h",
                "before",
                fresh.heard.get(0).path("from").asLong()));
        JsonNode older = fresh.answer("h");
        assertThat(fresh.log).hasSize(100);
        assertThat(older.path("from").asInt()).isEqualTo(1);
        assertThat(Stream.concat(older.path("events").valueStream(), fresh.log.stream()))
                .containsExactlyElementsOf(party.ari.log);
    }

    @Test
    void aDeadlineSurvivesARestartAndOnlyOneOfTimerAndAnswerApplies() {
        party.gm.does("{'action':'changeSettings','settings':{'timerSeconds':86400}}");
        server.dice.willShow(5, 3, 5, 7, 9);
        party.lia.does(Ward.act("gatherPower", "lia"));
        JsonNode salvage = party.ari.catchUp().choice("salvageRitual");
        server.restart();
        assertThat(server.connect(party.gmSeat).view().path("timer"))
                .isEqualTo(party.ari.view().path("timer"));
        server.stop();
        server.advance(Duration.ofHours(25));
        server.start();
        TestSocket ari = server.connect(party.seats.get("Ari"));
        ari.await(view -> view.at("/ritual/phase").asText().equals("martyr"));
        assertThat(ari.refusal(salvage)).isEqualTo("too-late");
        assertThat(ari.view().at("/ritual/acted").toString()).doesNotContain("ari");
    }

    @Test
    void aSocketThatIsClosingCostsNobodyElseAnUpdate() {
        for (int round = 0; round < 10; round++) {
            List<TestSocket> leaving = Stream.generate(() -> server.connect(party.seats.get("Ari")))
                    .limit(6)
                    .toList();
            List<TestSocket> staying =
                    Stream.generate(() -> server.connect(party.gmSeat)).limit(2).toList();
            for (int i = 0; i < leaving.size(); i++) {
                party.gm.post(round + "." + i, "{'action':'say','text':'hi'}");
                leaving.get(i).hangUp();
            }
            long last = party.gm.answer(round + ".5").path("seq").asLong();
            staying.forEach(socket -> assertThat(socket.catchUp().seq()).isEqualTo(last));
            staying.forEach(TestSocket::drop);
        }
    }

    @Test
    void aStoppingServerTellsItsSocketsToComeBack() {
        server.stop();
        assertThat(party.ari.closeCode()).isEqualTo(1012);
    }
}
