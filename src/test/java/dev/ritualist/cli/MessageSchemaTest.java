package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.protocol.ServerMessage;
import dev.ritualist.table.Ward;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessageSchemaTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    @Test
    void everyKindOfMessageFollowsTheSchema() {
        Party party = new Party(server);
        TestSocket gm = party.gm;
        gm.does("{'action':'changeSettings','settings':{'dice':'physical','timerSeconds':600}}");
        gm.does("{'action':'reserveMoves','actor':'lia','reserved':true}");
        gm.does(Ward.act("gatherPower", "lia"));
        gm.does("{'action':'enterRoll','faces':[20]}");
        party.ari.does(Ward.act("sacrifice", "ari"));
        gm.does("{'action':'undo'}");
        gm.post("k", "{'action':'abandonRitual'}");
        gm.post("k", "{'action':'abandonRitual'}");
        gm.post("no", "{'action':'closeRound'}");
        gm.send(Map.of("type", "preview", "id", "p", "command", TestSocket.json(Ward.BEGIN)));
        gm.send(Map.of("type", "ping"));
        gm.answer("p");
        for (String read : List.of("history", "replay")) {
            gm.send(Map.of("type", read, "id", read));
            gm.answer(read);
        }
        Schemas.assertFollowed(gm, Integer.MAX_VALUE);
        assertThat(gm.heard.stream()
                        .map(message -> message.path("type").asText())
                        .distinct())
                .hasSize(ServerMessage.class.getPermittedSubclasses().length);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'update','events':[],'view':{}}",
                "{'type':'update','seq':1,'events':[{'type':'said'}],'view':{}}",
                "{'type':'update','seq':1,'events':[],'view':{'choices':[{'label':'Pass'}]}}",
                "{'type':'update','seq':1,'events':[],'view':{'seat/s1':{'name':7}}}"
            })
    void theSchemaIsNotSoLooseAsToTakeAnything(String message) {
        assertThat(Schemas.check(Schemas.SERVER, TestSocket.json(message)).getValid())
                .isFalse();
    }
}
