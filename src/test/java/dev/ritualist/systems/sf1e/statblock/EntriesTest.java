package dev.ritualist.systems.sf1e.statblock;

import static dev.ritualist.systems.sf1e.statblock.Blocks.block;
import static dev.ritualist.systems.sf1e.statblock.Blocks.read;
import static dev.ritualist.systems.sf1e.statblock.Blocks.steps;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.sf1e.script.Assistants;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntriesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Mysticism check; fire damage, retry              | mysticism damage=fire RETRY
            Fortitude; sickened for 1 day, retry             | fortitude sickened=86400 RETRY
            Will save, stunned 30 minutes; failure           | will stunned=1800 FAILURE
            Reflex saving throw; dazed for 1 round           | reflex dazed=6
            Engineering or Mysticism; damage and fatigued    | engineering mysticism damage=untyped fatigued=null
            Profession (cook)/Sleight of Hand                | professionCook sleightOfHand
            see text; see text; failure                      | seeText note=see text FAILURE
            Will; shaken and sickened for one hour           | will shaken=3600 sickened=3600
            Will; shaken and the beacon drifts, retry        | will shaken=null note=the beacon drifts RETRY
            Will; sickened until dawn                        | will sickened=null note=sickened until dawn
            Will; the foe is blinded, stunned, and shaken    | will note=the foe is blinded, stunned, and shaken
            Will; the seal is flawed, fatigued               | will fatigued=null note=the seal is flawed
            Will; burning ash falls                          | will note=burning ash falls
            Will; a power failure                            | will note=a power failure
            Will; hair falls out [harm], retry               | will harm=hair falls out RETRY
            Will; "retry; or (not" [note]                    | will note=retry; or (not
            Will; void [damage], aglow for 1 day [condition] | will damage=void aglow=86400
            """)
    void readsARoll(String inside, String facts) {
        assertThat(Blocks.facts(steps("Shape Power (" + inside + ")"))).containsExactly("Shape Power " + facts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            items                                      | 0/true/null/null
            Resolve                                    | 1/false/null/null
            2 Resolve Points                           | 2/false/null/null
            items and Resolve                          | 1/true/null/null
            1,000 credits                              | 0/true/1000/null
            oil and salt worth 2,500 credits           | 0/true/2500/oil and salt
            500 credits' worth of chalk and 1 RP       | 1/true/500/chalk
            a keepsake, such as a ring, comb, or shoe  | 0/false/null/a keepsake, such as a ring, comb, or shoe
            oil, burning herbs                         | 0/false/null/oil, burning herbs
            see text                                   | 0/false/null/see text
            a credit chip [offering]                   | 0/false/null/a credit chip
            """)
    void readsACost(String inside, String cost) {
        assertThat(Blocks.facts(steps("Sacrifice (" + inside + ")"))).containsExactly("Sacrifice cost=" + cost);
    }

    @Test
    void theScriptWinsOverItsActions() {
        assertThat(Blocks.facts(steps(
                        "Prepare the Area (items), Speak the Name (Will; dazed), Speak the Name (a people, culture, or place),"
                                + " and Speak the Name (the fiend; Will; damage).")))
                .containsExactly(
                        "Prepare the Area cost=0/true/null/null", "Speak the Name will dazed=null",
                        "Speak the Name names=a people, culture, or place",
                                "Speak the Name will damage=untyped names=the fiend");
    }

    @Test
    void tellsANameFromARoll() {
        assertThat(
                        Blocks.facts(
                                steps(
                                        "Speak the Name (Bill [name]), Speak the Name (the fiend, Will), Speak the Name (see text), Speak the Name (see text; continue)")))
                .containsExactly(
                        "Speak the Name names=Bill",
                        "Speak the Name will names=the fiend",
                        "Speak the Name names=see text",
                        "Speak the Name seeText");
    }

    @Test
    void readsStepsInAList() {
        List<Step> steps = steps("Sacrifice (items), Speak the Name, Gather Power (Will)");
        assertThat(steps("\n1. Sacrifice (items)\n2. Speak the Name\n3. Gather Power (Will)"))
                .hasSize(3)
                .isEqualTo(steps);
        assertThat(steps("\n- Sacrifice (items)\n- Speak the Name\n- Gather Power (Will)"))
                .isEqualTo(steps);
    }

    @Test
    void readsCustomActions() {
        assertThat(steps("Ring the Bell [custom] (Culture; retry), Keep Watch [custom, anyone]"))
                .extracting(Step::custom)
                .containsExactly(new Step.Custom("Ring the Bell", true), new Step.Custom("Keep Watch", false));
    }

    @ParameterizedTest
    @CsvSource({
        "none,0,0,false",
        "0,0,0,false",
        "Any.,0,,false",
        "3,3,,false",
        "two or more,2,,false",
        "up to 2,0,2,false",
        "2–4,2,4,false",
        "exactly 2,2,2,false",
        "up to 1 per level of the ritual,0,1,true"
    })
    void readsAssistants(String entry, int least, Integer most, boolean perLevel) {
        assertThat(read(block("Speak the Name", entry, "1 hour")).assistants())
                .isEqualTo(new Assistants(least, most, perLevel));
    }

    @ParameterizedTest
    @CsvSource({
        "one hour,3600",
        "1 round,6",
        "10 min.,600",
        "1 hour and 30 minutes,5400",
        "half an hour,1800",
        "twenty-four hours,86400",
        "1 week,604800"
    })
    void readsARoundLength(String entry, long seconds) {
        assertThat(read(block("Speak the Name", "any", entry)).roundSeconds()).isEqualTo(seconds);
    }
}
