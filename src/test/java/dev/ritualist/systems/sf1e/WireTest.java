package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.gm.GrantScript;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.round.AbandonRitual;
import dev.ritualist.systems.sf1e.view.RitualPart;
import dev.ritualist.systems.sf1e.view.ScriptPart;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What outside programs send and read, to the letter. */
class WireTest extends AtTheTable {
    private final Codec codec = new Codec(new Sf1e());

    @Test
    void theDocumentedSheetComesBackAsItWentIn() throws IOException {
        JsonNode sheet = documented("{\"id\":\"lia\"");
        sendJson("{\"action\":\"addCharacter\",\"character\":" + sheet + "}");
        assertThat(part("character/lia")).isEqualTo(sheet);
    }

    @Test
    void aCharactersPartIsAcceptedBackAsASheet() throws IOException {
        sendJson("{\"action\":\"addCharacter\",\"character\":{\"name\":\"Dee\"}}");
        JsonNode dee = part("character/dee");
        sendJson("{\"action\":\"editCharacter\",\"character\":" + dee + "}");
        assertThat(part("character/dee")).isEqualTo(dee);
        assertThat(game().character("dee").canAct()).isTrue();
    }

    @Test
    void theDocumentedCasterIsFilledInAndAcceptedBack() throws IOException {
        sendJson("{\"action\":\"addCharacter\",\"character\":" + documented("{\"name\":\"Dee\"") + "}");
        JsonNode dee = part("character/dee");
        sendJson("{\"action\":\"editCharacter\",\"character\":" + dee + "}");
        assertThat(part("character/dee")).isEqualTo(dee);
        assertThat(dee.at("/level").asInt()).isEqualTo(8);
        assertThat(dee.at("/magic/classes/mystic/spells/1/name").asText()).isEqualTo("Mystic Cure");
    }

    @Test
    void theDocumentedRitualIsAccepted() throws IOException {
        sendJson("{\"action\":\"addRitual\",\"ritual\":" + documented("{\"name\":\"Test Ward\"") + "}");
        assertThat(game().library().added()).containsOnlyKeys(WARD);
    }

    @Test
    void theDocumentedStepIsWhatTheScriptHolds() throws IOException {
        at(S2, "Gather Power (Mysticism; fire damage, dazed for 1 hour, retry)");
        assertThat(part("script").at("/steps/1")).isEqualTo(documented("{\"action\":\"gatherPower\""));
    }

    @Test
    void theRitualPartIsAsDocumentedAndSmall() throws IOException {
        at(S1);
        ari.maintains(d20(8));
        lia.preparesTheArea(d20(6));
        bo.harmonizes(d20(9));
        ari.passes();
        assertThat(part("ritual")).isEqualTo(documented("{\"status\":\"casting\""));
        assertThat(part("ritual").toString()).hasSizeLessThan(250);
    }

    @Test
    void everyPublishedRitualBeginsFromTheFourPlainFields() throws IOException {
        gather();
        for (Library.Entry entry : Library.PUBLISHED.entries()) {
            gm(new GrantScript("lia", entry.id(), null, false));
            String helpers = entry.ritual().assistants().least() > 0 ? "\"ari\",\"bo\",\"cy\"" : "";
            sendJson(
                    "{\"action\":\"beginRitual\",\"ritual\":\"%s\",\"level\":%d,\"leader\":\"lia\",\"assistants\":[%s]}"
                            .formatted(entry.id(), entry.highest(), helpers));
            assertThat(script().name()).isEqualTo(entry.name());
            closeRound();
        }
    }

    @Test
    void theStateAndThePartsSurviveJsonInAWindowAndAtTheEnd() throws IOException {
        at(S5);
        lia.shapesPower(d20(2));
        survivesJson();
        gm(new AbandonRitual(null));
        survivesJson();
    }

    private void survivesJson() throws IOException {
        assertThat(codec.stored(codec.write(game()), Game.class)).isEqualTo(game());
        assertThat(codec.received(part("ritual"), RitualPart.class)).isEqualTo(ritual());
        assertThat(codec.received(part("script"), ScriptPart.class)).isEqualTo(script());
        assertThat(codec.received(part("character/lia"), Ritualist.class)).isEqualTo(lia.now());
    }

    private void sendJson(String command) throws IOException {
        table.send(GM, codec.submission(Json.PLAIN.readTree(command)));
    }

    private JsonNode part(String name) throws IOException {
        return Json.PLAIN.readTree(codec.write(table.view(GM).get(name)));
    }

    /** The example in the protocol's page that begins with these characters. */
    private static JsonNode documented(String beginning) throws IOException {
        String page = Files.readString(Path.of("docs/sf1e-protocol.md"));
        int start = page.indexOf("```json\n" + beginning) + "```json\n".length();
        return Json.PLAIN.readTree(page.substring(start, page.indexOf("```", start)));
    }
}
