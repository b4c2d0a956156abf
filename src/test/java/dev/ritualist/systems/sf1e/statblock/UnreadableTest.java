package dev.ritualist.systems.sf1e.statblock;

import static dev.ritualist.systems.sf1e.statblock.Blocks.assertUnreadable;
import static dev.ritualist.systems.sf1e.statblock.Blocks.block;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnreadableTest {
    private static final String WARD = block("Sacrifice (items)");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "retyr",
                "faliure",
                "fial",
                "fire damge",
                "fier damage",
                "sikened for 1 day",
                "sickened for 1 dya",
                "stun",
                "exhaustion",
                "dazed for 1d4 rounds",
                "fire damage retry",
                "dazed for 1 hour retry",
                "retry or failure",
                "2d6 points of fire damage",
                "half damage",
                "fire",
                "Culture"
            })
    void pointsAtAConsequence(String words) {
        assertUnreadable(block("Gather Power (Will; " + words + ")"), "Could not read \"" + words + "\"", "Expected");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Gather Power (Mysticsm; retry)                | "Mysticsm". Did you mean "Mysticism"?
            Gather Power (Culture or Enginering)          | "Enginering". Did you mean "Engineering"?
            Gather Power (Culture, Hacking; retry)        | read "Hacking"
            Gather Power (DC 20 Culture)                  | with no DC
            Gather Power (Will or Culture)                | one save
            Gather Power (Will; retry, failure)           | both retry and failure
            Gather Power (Will; retry, Shape Power (Will) | closing parenthesis
            Gather Power                                  | needs a skill or a save
            Gather Pwer (Will)                            | "Gather Pwer". Did you mean "Gather Power"?
            Ring the Bell (Will)                          | Ring the Bell [custom]
            Sacrifice (items) Shape Powr (Will)           | "Shape Powr"
            Sacrifice (Reslove)                           | "Reslove". Did you mean "Resolve"?
            Sacrifice (itmes and Resolve)                 | read "itmes"
            Sacrifice (items worth 1.000 credits)         | read "items worth 1.000 credits"
            Sacrifice (100 credits per level)             | read "100 credits per level"
            Sacrifice (Mysticism; failure)                | has no roll
            Speak the Name (Wil; dazed)                   | "Wil". Did you mean "Will"?
            Prepare the Area (Mistycism)                  | read "Mistycism"
            """)
    void pointsAtAStep(String script, String message) {
        assertUnreadable(block(script), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nnoe", "some", "up to 2 per levl", "1 per level", "2 or 3"})
    void pointsAtTheAssistants(String words) {
        assertUnreadable(block("Sacrifice (items)", words, "1 hour"), "\"" + words + "\"", "Expected the assistants");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 huor", "10", "1 hour per level", "1 hour 30 minuts", "1d4 hours", "1-2 hours"})
    void pointsAtTheRoundLength(String words) {
        assertUnreadable(block("Sacrifice (items)", "any", words), "\"" + words + "\"", "Expected a length of time");
    }

    @Test
    void pointsAtALabel() {
        assertUnreadable(WARD.replace("Script", "Scirpt"), "Could not read \"Scirpt: Sacrifice (items)\"");
        assertUnreadable(WARD.replace("Assistants", "Asistants"), "Could not read \"Asistants: any\"");
        assertUnreadable(WARD.replace("Round Length: 1 hour", ""), "Found no Round Length");
        assertUnreadable(WARD + "\nIt glows.\n\n" + WARD, "one ritual at a time");
    }

    @Test
    void neverTakesABadStepForDescription() {
        assertUnreadable(Blocks.VARIES + "5th: Gathr Power (Will)", "\"Gathr Power\"");
        assertUnreadable(
                "Ward (2)\nAssistants: any\nRound Length: 1 hour\nScript: Sacrifice (items)\nDance (Hacking; retry)",
                "\"Dance\"");
    }

    @Test
    void refusesLevelsThatDoNotFit() {
        assertUnreadable(Blocks.titled("Ward - Level 7"), "\"Level 7\"", "from 1 to 6");
        assertUnreadable(Blocks.VARIES.replace("Level 2", "Level 2-6"), "\"2-6\"", "\"2nd-4th\"");
        assertUnreadable(block("varies"), "one for each level");
    }

    @Test
    void refusesWhatIsPastALimit() {
        assertUnreadable(" ", "blank");
        assertUnreadable(WARD + " ".repeat(StatBlock.LONGEST), "20,000");
        assertUnreadable(block("Sacrifice (items), ".repeat(21)), "at most 20 steps");
        assertUnreadable(Blocks.titled("??? - Level 2"), "a letter or a digit");
    }
}
