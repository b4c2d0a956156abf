package dev.ritualist.imports;

import static dev.ritualist.imports.Reading.IMPORTS;
import static dev.ritualist.imports.Reading.bytes;
import static dev.ritualist.imports.Reading.changed;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ContainerNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.cli.TestSocket;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refused;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every format. */
class AnyFileTest {
    static List<String> files() {
        return Fixtures.ALL;
    }

    private static String refusal(byte[] file, Hints hints) {
        try {
            return "read " + IMPORTS.read(file, hints);
        } catch (Refused refused) {
            return refused.refusal().code() + ": " + refused.getMessage();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void aFileSavedAgainReadsTheSame(String file) {
        assertThat(List.of(
                        "\uFEFF" + file,
                        file.replace("\n", "\r\n"),
                        "\n\t " + file.replace("\n", "") + "\n\n",
                        "// Mine\n[" + file + ",]",
                        "```json\n" + file + "```",
                        file.replaceAll("(?<=':)(\\d+)", "$1.0")))
                .allSatisfy(again -> assertThat(Reading.of(again)).isEqualTo(Reading.of(file)));
    }

    /** Scenario R5. */
    @ParameterizedTest
    @MethodSource("files")
    void aMissingNameIsAskedForAndTheRestIsRead(String file) {
        Reading whole = Reading.of(file);
        Reading nameless = Reading.of(changed(file, "'name':" + whole.at("name") + ",", ""));
        assertThat(nameless.fields(Note.Kind.ASK)).containsExactly("name");
        assertThat(nameless.value()).isEqualTo(whole.value().without("name"));
    }

    /** Scenario R5. */
    @Test
    void anUnknownTalentIsListedAsSkipped() {
        Reading miren = Reading.of(
                changed(Fixtures.SHADOWDARKLINGS, "'bonuses':[", "'bonuses':[{'name':'MoonBlessed','bonusAmount':2},"));
        assertThat(miren.said(Note.Kind.SKIPPED)).contains("Moon Blessed");
        assertThat(miren.value()).isEqualTo(Reading.of(Fixtures.SHADOWDARKLINGS).value());
    }

    /** Scenario R5. */
    @ParameterizedTest
    @MethodSource("files")
    void aFileCutOffAtAnyByteSaysSo(String file) {
        byte[] whole = bytes(file.strip());
        for (int length = 1; length < whole.length; length++) {
            assertThat(refusal(Arrays.copyOf(whole, length), Hints.NONE))
                    .as("at %d", length)
                    .startsWith("cut-off");
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void noValueOfTheWrongKindIsAFault(String file) {
        List<JsonNode> odd = TestSocket.json(
                        "{'odd':[null,'','x.y/~',-7,2147483647,1e40,true,[],{},[null,3],{'':{'':1}}]}")
                .path("odd")
                .valueStream()
                .toList();
        Random random = new Random(6);
        for (int round = 0; round < 400; round++) {
            ObjectNode json = TestSocket.json(file);
            List<JsonNode> parents =
                    containers(json).filter(node -> !node.isEmpty()).toList();
            for (int changes = 0; changes < 3; changes++) {
                JsonNode parent = parents.get(random.nextInt(parents.size()));
                int at = random.nextInt(parent.size());
                JsonNode value = odd.get(random.nextInt(odd.size()));
                if (parent instanceof ArrayNode list) {
                    list.set(at, value);
                } else {
                    List.copyOf(parent.properties()).get(at).setValue(value);
                }
            }
            assertThat(refusal(Json.write(json).getBytes(UTF_8), Hints.NONE))
                    .matches("(?s)(read|unreadable:|invalid:) .*");
        }
    }

    private static Stream<JsonNode> containers(JsonNode node) {
        return node instanceof ContainerNode
                ? Stream.concat(Stream.of(node), node.valueStream().flatMap(AnyFileTest::containers))
                : Stream.empty();
    }

    @Test
    void whatTheGameWouldRefuseIsAsked() {
        assertThat(Reading.of(changed(Fixtures.SHADOWDARKLINGS, "'level':3", "'level':30"))
                        .said(Note.Kind.ASK))
                .isEqualTo("A level must be from 0 to 10, not 30.");
    }

    @Test
    void aListKeepsWhatItCanAndNamesTheRest() {
        String pack = Fixtures.HEPHAISTOS + "{'name':'Rope','type':'gear'}\n" + Fixtures.SHADOWDARKLINGS
                + Fixtures.FOUNDRY_STARFINDER;
        Imported read = Reading.of(pack).imported();
        assertThat(read.items()).extracting(Item::name).containsExactly("Zoë Quill", "Oru");
        assertThat(read.notes())
                .extracting(note -> note.text().split(":", 2)[0])
                .containsExactly("\"Rope\"", "\"Mirèn\"");
    }

    @Test
    void ourOwnExportsAndBareSheetsAreRead() {
        Reading exported = Reading.of(
                "{'format':'ritualist','version':1,'system':'sf1e','kind':'character','value':{'name':'Lia'}}");
        assertThat(exported.at("name")).isEqualTo("'Lia'");
        assertThat(Reading.of("{'name':'Ulm','className':'priest'}").imported().system())
                .isEqualTo("shadowdark");
        assertThat(IMPORTS.read(bytes("{'name':'Ulm'}"), new Hints("shadowdark", null))
                        .system())
                .isEqualTo("shadowdark");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ` `                                          | unreadable: That is empty
            a shopping list                              | unreadable: That is not a character
            {'a':1}                                      | unreadable: That is not a character
            {'a':1,,}                                    | unreadable: That is not valid JSON at line 1, column 8
            {'format':'ritualist-session'}               | whole-session: That is a whole session
            {'format':'ritualist','version':2}           | unreadable: That comes from a newer
            {'name':'Ulm','className':'priest'}          | other-game: That is for Shadowdark, and this game is Starfinder 1e.
            {'name':'Lia','levle':2}                     | invalid: There is no "levle"
            """)
    void aRefusalNamesItsCause(String file, String cause) {
        assertThat(refusal(bytes(file), new Hints("sf1e", null))).startsWith(cause);
    }
}
