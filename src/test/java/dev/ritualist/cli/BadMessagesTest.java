package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Closing;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadMessagesTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    private TestSocket gm() {
        return server.connect(server.open(Map.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                                                | A command needs an "action".
            {'action':'dance'}                                                | There is no action "dance".
            {'action':'openSession','name':'x','settings':{}}                 | There is no action "openSession".
            {'action':'say'}                                                  | "text" is required.
            {'action':'say','text':7}                                         | "text" must be text.
            {'action':'say','text':' '}                                       | A line of talk cannot be blank.
            {'action':'say','text':'hi','to':'s9'}                            | There is no seat "s9" at this table.
            {'action':'say','text':'hi','too':'s1'}                           | There is no "too"; the choices are text and to.
            {'action':'rewind'}                                               | "toSeq" is required.
            {'action':'rewind','toSeq':1.5}                                   | "toSeq" must be a whole number.
            {'action':'rewind','toSeq':'1'}                                   | "toSeq" must be a whole number.
            {'action':'rewind','toSeq':99999999999999999999}                  | "toSeq" is out of range.
            {'action':'pass','actor':'x','window':'soon'}                     | "window" must be a whole number.
            {'action':'enterRoll','faces':[null]}                             | "faces.0" is required.
            {'action':'enterRoll','faces':4}                                  | "faces" must be a list.
            {'action':'setDice','seat':'s1','dice':'wood'}                    | "dice" must be "server" or "physical".
            {'action':'addCharacter','character':{}}                          | "character.name" is required.
            {'action':'addCharacter','character':'Lia'}                       | "character" must be an object.
            {'action':'addCharacter','character':{'name':'X','level':3000000000}} | "character.level" is out of range.
            """)
    void aBadCommandIsRefusedWithItsCause(String command, String message) {
        TestSocket gm = gm();
        assertThat(gm.submit(command).path("message").asText()).isEqualTo(message);
        assertThat(gm.catchUp().seq()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "nonsense",
                "[]",
                "null",
                "{}",
                "{\"type\":\"dance\"}",
                "{\"type\":\"submit\"}",
                "{\"type\":\"submit\",\"id\":\"k\"}",
                "{\"type\":\"hello\"}",
                "{\"type\":\"ping\"} trailing"
            })
    void anUnreadableMessageIsAnsweredAndTheSocketCarriesOn(String message) {
        TestSocket gm = gm();
        gm.send(message);
        assertThat(gm.next("refused").path("code").asText()).isEqualTo("invalid");
        gm.does("{'action':'say','text':'Still here'}");
    }

    @Test
    void anythingButHelloAtFirstClosesTheSocket() {
        TestSocket stranger = server.socket();
        stranger.post("k", "{'action':'say','text':'hi'}");
        assertThat(stranger.closeCode()).isEqualTo(4400);
    }

    @Test
    void talkMayBeTwoThousandCharactersOfAnyKind() {
        TestSocket gm = gm();
        String talk = "🜁".repeat(1990) + "<b>\"\\\n\0'é;";
        assertThat(gm.does(Map.of("action", "say", "text", talk))
                        .at("/events/0/said")
                        .asText())
                .isEqualTo(talk);
        assertThat(gm.refusal(Map.of("action", "say", "text", "x".repeat(2001))))
                .isEqualTo("invalid");
    }

    @Test
    void aMessageOverTheLimitClosesTheSocketWithItsReason() {
        TestSocket gm = gm();
        gm.post("k", Map.of("action", "say", "text", "x".repeat(Closing.LONGEST_MESSAGE)));
        assertThat(gm.closeCode()).isEqualTo(1009);
    }

    @Test
    void aFloodIsRefusedForThatSeatAloneAndOnlyForAMoment() {
        server.with("limits", Map.of("commandsPerSecond", 2)).restart();
        Admitted seat = server.open(Map.of());
        TestSocket gm = server.connect(seat);
        IntStream.range(0, 30).forEach(i -> gm.post("k" + i, "{'action':'say','text':'hi'}"));
        assertThat(IntStream.range(0, 30)
                        .mapToObj(i -> gm.answer("k" + i).path("code").asText("ok")))
                .startsWith("ok", "ok")
                .contains("rate-limited");
        server.connect(server.join(seat, "Ari")).does("{'action':'say','text':'hi'}");
        server.advance(Duration.ofSeconds(1));
        gm.does("{'action':'say','text':'hi'}");
    }
}
