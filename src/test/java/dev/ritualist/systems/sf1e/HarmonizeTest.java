package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HarmonizeTest extends AtTheTable {
    @Test
    void aHarmonizeAddsTwoToTheLeadersCheck() {
        at(S2);
        ari.harmonizes(d20(7));
        lia.gathersPower(d20(4));
        assertThat(checks()).containsExactly("15 vs 15", "16 vs 16");
        assertThat(standing()).isEqualTo("S3");
    }

    @Test
    void everyHarmonizeAddsAndNoneIsHarderUnlearned() {
        allThreeHarmonizeAndLiaRollsTwo();
        assertThat(checks()).containsExactly("15 vs 15", "15 vs 15", "15 vs 15", "18 vs 16");
        assertThat(standing()).isEqualTo("S3");
    }

    @ParameterizedTest
    @CsvSource({"harmonizeStacks, false", "harmonizeDcRisesUnlearned, true"})
    void eitherHouseRuleLeavesOnlyOneOfThem(String setting, boolean value) {
        houseRule(setting, value);
        allThreeHarmonizeAndLiaRollsTwo();
        assertThat(checks()).endsWith("14 vs 16");
        assertThat(standing()).isEqualTo("S2");
        assertThat(lia.pools()).isEqualTo("0/26");
    }

    @Test
    void aMissIsHarmlessButSpendsTheAction() {
        at(S2);
        ari.harmonizes(d20(6));
        lia.gathersPower(d20(5));
        refused("already-acted", ari::salvages);
        nobodySteps();
        refused("already-acted", ari::martyrs);
        theRestPass();
        assertThat(checks()).containsExactly("14 vs 15", "15 vs 16");
        assertThat(ari.pools()).isEqualTo("25/30");
        assertThat(lia.pools()).isEqualTo("0/26");
    }

    @ParameterizedTest
    @ValueSource(ints = {S4, S5})
    void itAidsOnlyASkillCheck(int step) {
        at(step);
        refused("wrong-step", ari::harmonizes);
    }

    @Test
    void itNeedsTheLeaderPresent() {
        at(S2);
        lia.leaves();
        refused("leader-unable", ari::harmonizes);
    }

    @Test
    void itIsTooLateOnceTheLeaderHasRolled() {
        at(S2);
        lia.gathersPower(d20(5));
        tooLate(ari::harmonizes);
    }

    @Test
    void theLeaderCannotHarmonize() {
        at(S2);
        refused("assistants-only", lia::harmonizes);
    }

    @Test
    void theBonusIsWastedOnAnAssistantsStepAndGoneNextRound() {
        at(S1);
        bo.harmonizes(d20(9));
        ari.preparesTheArea(d20(7));
        assertThat(standing()).isEqualTo("S1");
        lia.preparesTheArea(d20(5));
        assertThat(checks()).containsExactly("15 vs 15", "15 vs 16", "15 vs 16");
    }

    @Test
    void theDeclaredSkillIsFixedByTheFirstHarmonize() {
        lia.sheet.skill("engineering", 7, 1);
        ari.sheet.skill("engineering", 8, 1);
        at(S2, "Gather Power (Engineering or Mysticism; retry)");
        assertThat(ritual().skill()).isEqualTo("mysticism");
        lia.declares("engineering");
        refused("untrained", bo::harmonizes);
        ari.harmonizes(d20(7));
        refused("round-under-way", () -> lia.declares("mysticism"));
        lia.gathersPower(d20(7));
        assertThat(checks()).containsExactly("15 vs 15", "16 vs 16");
        assertThat(standing()).isEqualTo("S3");
    }

    @ParameterizedTest
    @CsvSource({"10, 1, engineering", "15, 0, mysticism"})
    void theDeclaredSkillStartsAsTheFirstOfTheBestUsable(int bonus, int ranks, String declared) {
        lia.sheet.skill("engineering", bonus, ranks);
        at(S2, "Gather Power (Engineering or Mysticism; retry)");
        assertThat(ritual().skill()).isEqualTo(declared);
    }

    private void allThreeHarmonizeAndLiaRollsTwo() {
        at(S2);
        ari.harmonizes(d20(7));
        bo.harmonizes(d20(9));
        cy.harmonizes(d20(7));
        lia.gathersPower(d20(2));
    }
}
