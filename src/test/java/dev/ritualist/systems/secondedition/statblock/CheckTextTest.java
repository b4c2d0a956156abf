package dev.ritualist.systems.secondedition.statblock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.secondedition.spell.CheckLine;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTextTest {
    private final Doubts doubts = new Doubts();
    private final CheckText checks = new CheckText(doubts);
    private final CheckLine primary = checks.primary("Arcana, Nature, or Occultism (master)");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Arcana or Occultism (master)                  | arcana:MASTER/occultism:MASTER
            Arcana, Nature, Religion (Expert)             | arcana:EXPERT/nature:EXPERT/religion:EXPERT
            Deception (expert), or Maze Lore (trained)    | deception:EXPERT/mazeLore:TRAINED
            Crafting (master) or any (legendary)          | crafting:MASTER/any:LEGENDARY
            Religion (expert; you must be a ghost)        | religion:EXPERT "you must be a ghost"
            Arcana or Nature, matching the well (master)  | arcana:MASTER/nature:MASTER "matching the well"
            Diplomacy (mythic) or Society (mythic)        | diplomacy/society mythic
            DC 31 Nature (master)                         | nature:MASTER DC 31
            the skill that the king loves best (trained)  | any:TRAINED "the skill that the king loves best"
            """)
    void aPrimaryCheckIsOneChoice(String words, String meant) {
        assertThat(shown(checks.primary(words))).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Crafting, Society, Survival                   | crafting; society; survival
            Crafting, Society, and Survival               | crafting; society; survival
            Crafting, Society, or Survival                | crafting/society/survival
            Crafting or Society, Survival                 | crafting/society; survival
            Stealth; Crafting or Society; Perception      | stealth; crafting/society; perception
            Lore (any), Ley Line Lore, Will, any          | lore; leyLineLore; will; any
            Society, or a Lore about bees                 | society/lore "a Lore about bees"
            DC 26 Diplomacy or Nature or Occultism        | diplomacy/nature/occultism DC 26
            Arcana, Nature or Occultism (whichever is used for the primary check) and Tea Lore | arcana/nature/occultism SAME; teaLore
            Crafting, Arcana or Nature (whichever isn’t used for the primary check) | crafting; arcana/nature DIFFERENT
            """)
    void commasDivideSecondaryChecksUnlessTheyEndInOr(String words, String meant) {
        assertThat(secondary(words, 3)).isEqualTo(meant);
        assertThat(doubts.all()).noneMatch(doubt -> doubt.kind() == Doubts.Kind.ESTIMATED);
    }

    @Test
    void aListOfTheSkillsThatThePrimaryCheckLeavesIsACheckForEach() {
        assertThat(secondary("Arcana, Nature, Occultism (cannot be the same skill as the primary check)", 2))
                .isEqualTo("arcana/nature/occultism DIFFERENT; arcana/nature/occultism DIFFERENT");
        assertThat(doubts.all()).extracting(Doubts.Doubt::kind).containsExactly(Doubts.Kind.ESTIMATED);
    }

    @Test
    void aListWithNoCommaBeforeItsOrIsOnlyEstimated() {
        assertThat(secondary("Crafting, Society or Stealth", 1)).isEqualTo("crafting/society/stealth");
        assertThat(secondary("Crafting, Society or Stealth", 2)).isEqualTo("crafting; society/stealth");
        assertThat(doubts.all()).hasSize(2).allMatch(doubt -> doubt.text().contains("could be one check or several"));
    }

    @Test
    void aSlipIsPointedAt() {
        assertThat(secondary("Craftnig", 1)).isEqualTo("any \"Craftnig\"");
        assertThat(doubts.all().get(0).text()).contains("\"Craftnig\" names no skill", "Did you mean \"Crafting\"?");
    }

    private String secondary(String words, int casters) {
        return checks.secondary(words, primary, casters).stream()
                .map(CheckTextTest::shown)
                .collect(Collectors.joining("; "));
    }

    private static String shown(CheckLine line) {
        return line.skills().stream()
                        .map(option ->
                                option.skill() + (option.proficiency() == null ? "" : ":" + option.proficiency()))
                        .collect(Collectors.joining("/"))
                + (line.mythic() ? " mythic" : "")
                + (line.dc() == null ? "" : " DC " + line.dc())
                + (line.primarySkill() == null ? "" : " " + line.primarySkill())
                + (line.note() == null ? "" : " \"" + line.note() + "\"");
    }
}
