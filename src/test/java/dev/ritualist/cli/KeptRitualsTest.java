package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.protocol.Admitted;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeptRitualsTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sf1e | {'test-ward':{'learned':2}} | {'commune':{'script':1}} | Test Ward - Level 2\\nScript Gather Power (Mysticism; retry)\\nAssistants any\\nRound Length 1 hour
            pf2e | ['test-ward']               | ['consecrate']           | Test Ward Ritual 2\\nCast 1 hour\\nPrimary Check Arcana (expert)\\nA ward.
            """)
    void aPlayerCannotReadTheGmsRitualByWritingItOnTheirSheet(
            String system, String secret, String published, String text) {
        Admitted seat = server.open(Map.of("system", system, "settings", Map.of("gmGivesRituals", true)));
        TestSocket gm = server.connect(seat);
        TestSocket ari = server.connect(server.join(seat, "Ari"));
        gm.does("{'action':'addRitual','text':'" + text + "'}");
        ari.does("{'action':'addCharacter','character':{'name':'Ari','rituals':" + published + "}}");
        String sheet = "'character':{'id':'ari','name':'Ari','rituals':" + secret + "}}";
        for (String command : List.of(
                "{'action':'addCharacter'," + sheet.replace("'ari'", "'twin'"),
                "{'action':'editCharacter'," + sheet,
                "{'action':'updateCharacter','id':'ari'," + sheet)) {
            assertThat(ari.submit(command).path("message").asText()).contains("only the GM can give out");
        }
        for (String action : List.of("beginRitual", "practiceRitual", "learnRitual")) {
            String who = !action.equals("beginRitual") ? "actor" : system.equals("sf1e") ? "leader" : "primary";
            Map<String, String> command = Map.of("action", action, "ritual", "test-ward", who, "ari");
            ari.send(Map.of("type", "preview", "id", "p", "command", command));
            ari.submit(command);
        }
        assertThat(ari.heard.toString()).doesNotContain("Test Ward");
        gm.does("{'action':'editCharacter'," + sheet);
        ari.does("{'action':'editCharacter'," + sheet);
        assertThat(ari.view().toString()).contains("Test Ward");
    }
}
