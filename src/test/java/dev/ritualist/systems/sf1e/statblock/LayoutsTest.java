package dev.ritualist.systems.sf1e.statblock;

import static dev.ritualist.systems.sf1e.statblock.Blocks.facts;
import static dev.ritualist.systems.sf1e.statblock.Blocks.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Refused;
import dev.ritualist.systems.sf1e.script.Assistants;
import dev.ritualist.systems.sf1e.script.Ritual;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutsTest {
    private final Ritual flame = read(Blocks.COLONS);

    @Test
    void readsEveryField() {
        assertThat(flame)
                .isEqualTo(new Ritual(
                        "Wayfinder Flame",
                        "HB pg. 12",
                        List.of(new Ritual.Script(
                                3, null, flame.scripts().get(0).steps())),
                        new Assistants(0, 2, false),
                        600,
                        Blocks.FIRST + "\n" + Blocks.SECOND,
                        3 * GameTime.DAY,
                        List.of(),
                        Map.of(),
                        false));
        assertThat(facts(flame.scripts().get(0).steps()))
                .containsExactly(
                        "Prepare the Area lifeScience professionGlassBlower survival sickened=60 RETRY",
                        "Sacrifice cost=0/true/1500/fine sand",
                        "Invoke Entity fortitude damage=fire FAILURE",
                        "Speak the Name names=the first finder",
                        "Open the Way will note=the flame drifts, dims, and misleads");
    }

    @Test
    void everyLayoutGivesTheSameRitualHoweverItWasSaved() {
        for (String text : Blocks.LAYOUTS) {
            assertThat(List.of(
                            text,
                            "\ufeff" + text,
                            text.replace("\n", "\r\n"),
                            text.replace(' ', '\u00a0'),
                            text.replace(' ', '\t'),
                            text.replace("\n", "\n\n\n"),
                            text.replace(" - ", " – "),
                            text.replace("fi", "ﬁ").replace("fl", "ﬂ"),
                            text.replace("Survival", "Sur\u00advival"),
                            "\n  " + text.replace("\n", " \n  ")))
                    .allSatisfy(saved -> assertThat(read(saved)).isEqualTo(flame));
        }
    }

    @Test
    void wrapsLetterCaseAndOneLineChangeNoWord() {
        for (String text :
                Stream.concat(Blocks.LAYOUTS.stream(), Stream.of(Blocks.VARIES)).toList()) {
            List<String> pastes = new ArrayList<>(List.of(
                    text.replace('\n', ' '),
                    text.replace(' ', '\n'),
                    text.toUpperCase(Locale.ROOT),
                    text.toLowerCase(Locale.ROOT).replace('\n', ' ')));
            for (int width = 30; width <= 100; width += 7) {
                pastes.add(wrap(text, width));
            }
            String words = flat(read(text));
            assertThat(pastes).allSatisfy(paste -> assertThat(flat(read(paste))).isEqualToIgnoringCase(words));
        }
    }

    @Test
    void aWrappedDescriptionKeepsItsParagraphs() {
        assertThat(read(wrap(Blocks.COLONS, 70)).description()).isEqualTo(flame.description());
    }

    @Test
    void mendsHyphenatedWordsButNotCompounds() {
        assertThat(read(Blocks.COLONS
                        .replace("Survival", "Sur-\nvival")
                        .replace("Assistants:", "Assis-\ntants:")
                        .replace("floating", "float-\ning")))
                .isEqualTo(flame);
        assertThat(read(Blocks.COLONS.replace("floating", "low-\nlight")).description())
                .contains("a low-light flame");
    }

    @Test
    void labelsMayComeInAnyOrder() {
        assertThat(read("Wayfinder Flame\nRound Length: 10 minutes\nLevel: 3\nAssistants up to two\nScript: "
                        + Blocks.SCRIPT + ".\nSource: HB pg. 12\n" + flame.description()))
                .isEqualTo(flame);
    }

    @Test
    void readsScriptsAndOptionsFromBelowTheDescription() {
        Ritual beast = read(Blocks.VARIES);
        assertThat(beast.scripts().stream()
                        .map(script -> script.level() + ":" + script.steps().size()))
                .containsExactly("2:1", "3:2", "4:2");
        assertThat(beast.description()).endsWith("the end of the script.");
        assertThat(beast.summons()).isTrue();
        assertThat(beast.damageTypes()).isEqualTo(Map.of("thunder", "sonic", "hail", "cold"));
        assertThat(beast.optionalSteps().stream().map(optional -> optional.first() + " " + facts(optional.step())))
                .containsExactly("true Prepare the Area engineering note=the beast roams free", "false Speak the Name");
    }

    @Test
    void readsScriptsByLevelAndByVariant() {
        String rest = "\nAssistants: any\nRound Length: 1 hour";
        assertThat(read("Hex (4-6)\nScript:\n4th: Sacrifice (items)\n5th–6th: Sacrifice (items); Speak the Name" + rest)
                        .scripts())
                .extracting(script -> script.level() + ":" + script.steps().size())
                .containsExactly("4:1", "5:2", "6:2");
        assertThat(read("Hex (4)\nPrimary Script: Sacrifice (items)\nSecondary Script: Speak the Name" + rest)
                        .scripts())
                .extracting(
                        script -> script.variant() + " " + script.steps().get(0).title())
                .containsExactly("primary Sacrifice", "secondary Speak the Name");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            FTL WARD OF THE SEER'S EYE II - LEVEL 2 | FTL Ward of the Seer's Eye II | 2
            `# Ftl echo - Level 4`                  | FTL Echo                      | 4
            McCoy's last word (5)                   | McCoy's last word             | 5
            Source of Power, 3rd level              | Source of Power               | 3
            Binding Ritual Level two                | Binding Ritual                | 2
            Ritual 66 (Level 1)                     | Ritual 66                     | 1
            Ward (Greater) (2–3)                    | Ward (Greater)                | 2
            """)
    void readsTitles(String title, String name, int level) {
        Ritual ritual = StatBlock.read(Blocks.titled(title), 6);
        assertThat(ritual.name()).isEqualTo(name);
        assertThat(ritual.scripts().get(0).level()).isEqualTo(level);
    }

    @Test
    void asksForAMissingLevel() {
        String text = Blocks.titled("Quiet Feast");
        assertThatThrownBy(() -> read(text))
                .isInstanceOfSatisfying(
                        Refused.class,
                        refused -> assertThat(refused.refusal().code()).isEqualTo("level-needed"))
                .hasMessageContaining("\"Quiet Feast - Level 2\"");
        assertThat(StatBlock.read(text, 4).scripts().get(0).level()).isEqualTo(4);
        assertThat(read("---\nLevel: 5\n---\n" + text).scripts().get(0).level()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Of all wards, this is best.",
                "Source of all light, hear us.",
                "Assistants must chant.",
                "Level the ground first.",
                "(Homebrew.) It glows.",
                "4th: Large (CR 5)",
                "The ward lasts for 1d4 days.",
                "The ward lasts for 1 day per level.",
                "The sting lasts for 1 day."
            })
    void aDescriptionThatLooksLikeMoreIsOnlyADescription(String description) {
        String block = Blocks.block("Sacrifice (items)");
        Ritual ritual = read(block + "\n" + description);
        assertThat(ritual.description()).isEqualTo(description);
        assertThat(ritual)
                .usingRecursiveComparison()
                .ignoringFields("description")
                .isEqualTo(read(block));
    }

    private static String flat(Ritual ritual) {
        return ritual.toString().replace('\n', ' ');
    }

    private static String wrap(String text, int width) {
        return text.replaceAll("(?m)(?=.{" + (width + 1) + "})(.{1," + width + "}) ", "$1\n");
    }
}
