package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SalvageTest extends AtTheTable {
    @Test
    void aSalvageReplacesTheLeadersMissAndNobodyIsHarmed() {
        at(S6);
        lia.releasesPower(d20(2));
        ari.salvages(d20(13));
        assertThat(checks()).containsExactly("12 vs 16", "21 vs 21");
        assertThat(standing()).isEqualTo("complete");
        assertThat(rolls(12)).isZero();
    }

    @Test
    void theOneSalvagerBearsTheMiss() {
        at(S6);
        lia.releasesPower(d20(2));
        bo.salvages(d20(19));
        assertThat(tooLate(ari::salvages)).contains("Bo tried to salvage it first");
        theRestPass();
        assertThat(checks()).endsWith("25 vs 26");
        assertThat(bo.pools()).isEqualTo("11/35");
        assertThat(lia.pools()).isEqualTo("20/30");
        assertThat(standing()).isEqualTo("failed");
    }

    @Test
    void aHouseRuleMakesItNoHarderUnlearned() {
        houseRule("salvageDcRisesUnlearned", false);
        at(S6);
        lia.releasesPower(d20(2));
        bo.salvages(d20(19));
        assertThat(standing()).isEqualTo("complete");
    }

    @Test
    void harmonyDoesNotCarryToASalvage() {
        at(S6);
        bo.harmonizes(d20(9));
        lia.releasesPower(d20(3));
        ari.salvages(d20(12));
        theRestPass();
        assertThat(checks()).endsWith("15 vs 16", "20 vs 21");
        assertThat(ari.pools()).isEqualTo("1/30");
        assertThat(standing()).isEqualTo("failed");
    }

    @Test
    void practiceAidsASalvage() {
        at(S6);
        lia.releasesPower(d20(2));
        cy.salvages(d20(18));
        assertThat(checks()).endsWith("26 vs 26");
        assertThat(standing()).isEqualTo("complete");
    }

    @Test
    void theLeadersLearningDoesNotMatter() {
        lia.sheet.knows(2, null);
        at(S6);
        lia.releasesPower(d20(2));
        ari.salvages(d20(13));
        assertThat(checks()).containsExactly("12 vs 21", "21 vs 21");
    }

    @Test
    void aPassIsFinalAndTheLastOneShutsTheWindow() {
        at(S2);
        lia.gathersPower(d20(5));
        ari.passes();
        refused("already-passed", ari::salvages);
        bo.passes();
        assertThat(lia.pools()).isEqualTo("20/30");
        cy.passes();
        assertThat(standing()).isEqualTo("S2 martyr");
        assertThat(ritual().undecided()).containsExactly("ari", "bo", "cy");
    }

    @Test
    void noWindowOpensForTheUntrained() {
        lia.sheet.skill("computers", 5, 1);
        at(S2, "Gather Power (Computers; retry)");
        lia.gathersPower(d20(5));
        assertThat(standing()).isEqualTo("S2");
    }
}
