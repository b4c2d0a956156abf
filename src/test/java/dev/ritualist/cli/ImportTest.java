package dev.ritualist.cli;

import static dev.ritualist.imports.Reading.changed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.ritualist.imports.Fixtures;
import dev.ritualist.imports.Imports;
import dev.ritualist.imports.Reading;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Closing;
import dev.ritualist.rules.Refused;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Importing over HTTP, into a real session, and again after a level-up. */
class ImportTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    private Admitted gm;
    private TestSocket socket;

    private void open(String system) {
        gm = server.open(Map.of("system", system));
        socket = server.connect(gm);
    }

    private JsonNode read(String token, String query, String file) {
        return server.remote().call("POST", "api/import" + query, token, new RawValue(file.replace('\'', '"')));
    }

    private JsonNode sheet(String file) {
        return read(gm.token(), "", file).at("/items/0/value");
    }

    private void add(String file) {
        open(Reading.of(file).imported().system());
        socket.does(Map.of("action", "addCharacter", "character", ((ObjectNode) sheet(file)).put("id", "pc")));
    }

    /** Sets some fields of the character's sheet, as play would. */
    private void play(Consumer<ObjectNode> change) {
        ObjectNode sheet = socket.view().path("character/pc").deepCopy();
        change.accept(sheet);
        socket.does(Map.of("action", "editCharacter", "character", sheet));
    }

    private void update(String file) {
        socket.does(Map.of("action", "updateCharacter", "id", "pc", "character", sheet(file)));
    }

    private String now(String pointer) {
        return socket.view().path("character/pc").at(pointer).toString().replace('"', '\'');
    }

    @ParameterizedTest
    @MethodSource("dev.ritualist.imports.AnyFileTest#files")
    void aCharacterIsAcceptedAndImportingThemAgainChangesNothing(String file) {
        add(file);
        String added = now("");
        assertThat(now("/name")).isEqualTo(Reading.of(file).at("name"));
        update(file);
        assertThat(now("")).isEqualTo(added);
    }

    /** Scenario R5. */
    @Test
    void readingChangesNothingAndAFailureSaysWhy() {
        open("sf1e");
        String player = server.join(gm, "Ari").token();
        long seq = socket.catchUp().seq();
        assertThat(read(player, "", Fixtures.HEPHAISTOS).path("format").asText())
                .isEqualTo("Hephaistos");
        assertThatThrownBy(() -> read(player, "", Fixtures.HEPHAISTOS.substring(0, 300)))
                .hasMessageContaining("cut off");
        assertThatThrownBy(() -> read(player, "", Fixtures.SHADOWDARKLINGS))
                .hasMessage("That is for Shadowdark, and this game is Starfinder 1e.");
        assertThatThrownBy(() -> read(player, "", " ".repeat(Imports.MOST_BYTES + 1)))
                .hasMessage("That may be at most 25 MB.");
        assertThatThrownBy(() -> read("stranger", "", Fixtures.HEPHAISTOS)).hasMessage(Closing.NO_SEAT.reason());
        assertThat(socket.catchUp().seq()).isEqualTo(seq);
    }

    @Test
    void aStatBlockWithNoLevelTakesOneFromTheQuery() {
        open("sf1e");
        String block = "Test Ward\nScript Gather Power (Mysticism; retry)\nAssistants any\nRound Length 1 hour";
        assertThatThrownBy(() -> read(gm.token(), "", block))
                .isInstanceOfSatisfying(
                        Refused.class,
                        refused -> assertThat(refused.refusal().code()).isEqualTo("level-needed"));
        assertThatThrownBy(() -> read(gm.token(), "?level=two", block)).hasMessage("The level must be a whole number.");
        socket.does(Map.of(
                "action",
                "addRitual",
                "ritual",
                read(gm.token(), "?level=2", block).at("/items/0/value")));
    }

    @Test
    void onlyTheirPlayerOrTheGmUpdatesACharacter() {
        add(Fixtures.HEPHAISTOS);
        TestSocket other = server.connect(server.join(gm, "Bo"));
        assertThat(other.refusal("{'action':'updateCharacter','id':'pc','character':{'name':'Mine'}}"))
                .isEqualTo("forbidden");
        assertThat(socket.refusal("{'action':'updateCharacter','id':'nobody','character':{'name':'X'}}"))
                .isEqualTo("not-found");
    }

    @Test
    void aStarfinderKeepsWoundsRitualsAndTheDay() {
        add(Fixtures.HEPHAISTOS);
        play(sheet -> {
            sheet.setAll(TestSocket.json("{'hp':{'current':20,'max':35},'stamina':{'current':0,'max':31},"
                    + "'rituals':{'commune':{'learned':3}},'conditions':[{'name':'sickened'}]}"));
            ObjectNode mystic = sheet.withObject("/magic/classes/mystic");
            mystic.setAll(TestSocket.json("{'spent':[1,1],'scribed':[{'name':'Hush','level':1}]}"));
            mystic.withArray("spells").add(mystic.at("/scribed/0"));
        });
        String levelled = changed(changed(Fixtures.HEPHAISTOS, "'levels':4", "'levels':5"), "'max':35", "'max':41");
        update(changed(changed(levelled, "'max':31", "'max':37"), "'total':12,'ranks':5", "'total':13,'ranks':6"));
        assertThat(now("/level")).isEqualTo("6");
        assertThat(now("/skills/mysticism/bonus")).isEqualTo("13");
        assertThat(now("/hp")).isEqualTo("{'current':26,'max':41}");
        assertThat(now("/stamina")).isEqualTo("{'current':0,'max':37}");
        assertThat(now("/rituals")).isEqualTo("{'commune':{'learned':3}}");
        assertThat(now("/conditions")).contains("sickened");
        assertThat(now("/magic/classes/mystic/spent")).isEqualTo("[1,1]");
        assertThat(now("/magic/classes/mystic/spells")).contains("Glow", "Hush");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cleric", "Mystic"})
    void aSecondEditionCasterKeepsWoundsRitualsAndTheDay(String className) {
        String file = changed(Fixtures.PATHBUILDER, "'class':'Cleric'", "'class':'" + className + "'");
        add(file);
        play(
                sheet -> sheet.setAll(
                        TestSocket.json(
                                "{'hp':{'current':30,'max':67},'rituals':['commune'],'feats':['chant'],"
                                        + "'conditions':[{'name':'drained 1'}],'spent':{'focus':1,'slots':[{'source':'Cleric','spell':'fear','rank':3}]}}")));
        String levelled = changed(changed(file, "'level':5", "'level':6"), "[5,3,3,2,", "[5,3,3,3,");
        update(changed(levelled, "3,'list':['Fear']", "3,'list':['Heal','Heal']"));
        assertThat(now("/hp")).isEqualTo("{'current':41,'max':78}");
        assertThat(now("/skills/religion/bonus")).isEqualTo("15");
        assertThat(now("/rituals")).isEqualTo("['commune','rune-trap']");
        assertThat(now("/feats")).isEqualTo("['chant','reachSpell']");
        assertThat(now("/conditions")).isEqualTo("[{'name':'drained 1'}]");
        assertThat(now("/casting/0/prepared/3")).isEqualTo("{'spell':'fear','rank':3}");
        JsonNode caster = socket.view().path("caster/pc");
        assertThat(caster.at("/sources/0/slots/2")).isEqualTo(TestSocket.json("{'rank':3,'current':2,'max':3}"));
        assertThat(caster.path("focus")).isEqualTo(TestSocket.json("{'current':0,'max':1}"));
    }

    @Test
    void anAdventurerKeepsWounds() {
        String exported = "{'format':'ritualist','version':1,'system':'starwords','kind':'character',"
                + "'value':{'name':'Vey','level':1,'health':{'max':10}}}";
        add(exported);
        play(sheet -> sheet.withObject("/health").put("current", 3));
        update(changed(exported, "'level':1,'health':{'max':10}", "'level':2,'health':{'max':14}"));
        assertThat(now("/level")).isEqualTo("2");
        assertThat(now("/health")).isEqualTo("{'current':7,'max':14}");
    }

    @Test
    void aCrawlerKeepsWoundsLostSpellsAndWhatTheyFound() {
        add(Fixtures.SHADOWDARKLINGS);
        play(sheet -> {
            sheet.withObject("/hp").put("current", 4);
            sheet.withObject("/spells/1").putObject("lock").put("rest", true);
            sheet.withArray("spells").add(TestSocket.json("{'name':'Fireball','source':'wand'}"));
        });
        String levelled = changed(
                changed(Fixtures.SHADOWDARKLINGS, "'level':3", "'level':4"), "'maxHitPoints':9", "'maxHitPoints':12");
        update(changed(levelled, "Alarm, Sleep", "Alarm, Sleep, Levitate"));
        assertThat(now("/hp")).isEqualTo("{'current':7,'max':12}");
        assertThat(socket.view().path("character/pc").findValuesAsText("id"))
                .containsExactly("pc", "alarm", "sleep", "levitate", "scroll-of-web", "wand-of-fireball");
        assertThat(now("/spells/1/lock/rest")).isEqualTo("true");
    }
}
