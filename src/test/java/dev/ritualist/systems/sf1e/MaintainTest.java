package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaintainTest extends AtTheTable {
    @Test
    void aMaintainClosesTheRoundAtOnce() {
        at(S2);
        ari.maintains(d20(8));
        tooLate(lia::gathersPower);
        lia.leaves();
        assertThat(checks()).containsExactly("15 vs 15");
        assertThat(standing()).isEqualTo("S2");
        assertThat(hours()).isEqualTo(1);
    }

    @Test
    void afterAMissNobodyElseMayMaintainAndTheStepIsStillDue() {
        at(S2);
        bo.maintains(d20(14));
        refused("round-under-way", ari::maintains);
        lia.gathersPower(d20(6));
        assertThat(checks()).startsWith("19 vs 20");
        assertThat(standing()).isEqualTo("S3");
    }

    @Test
    void aHouseRuleMakesAMissFailTheRitual() {
        houseRule("missedMaintainFails", true);
        at(S2);
        bo.maintains(d20(14));
        assertThat(standing()).isEqualTo("failed");
        assertThat(hours()).isEqualTo(1);
    }

    @Test
    void aLeaderWhoMissesHasNoActionLeftForTheStep() {
        at(S2);
        lia.maintains(d20(10));
        refused("already-acted", lia::gathersPower);
        assertThat(waiting().characters()).containsExactly("ari", "bo", "cy");
        closeRound();
        assertThat(standing()).isEqualTo("failed");
        assertThat(hours()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"false, 19 vs 20, 0", "true, 20 vs 20, 1"})
    void practiceAidsItOnlyByHouseRule(boolean aids, String check, double paused) {
        houseRule("practiceAidsSaves", aids);
        at(S2);
        cy.maintains(d20(16));
        assertThat(checks()).containsExactly(check);
        assertThat(hours()).isEqualTo(paused);
    }

    @Test
    void itMustComeFirstAndAssistantsCannotTakeTheLeadersStep() {
        at(S2);
        ari.harmonizes(d20(7));
        refused("round-under-way", bo::maintains);
        refused("leader-only", ari::gathersPower);
        refused("leader-only", bo::gathersPower);
        closeRound();
        assertThat(standing()).isEqualTo("failed");
    }

    @Test
    void aDownedLeaderIsStillTheLeader() {
        lia.sheet.isAt(0, 20);
        at(S2);
        lia.gathersPower(d20(5));
        theRestPass();
        assertThat(lia.pools()).isEqualTo("0/0");
        assertThat(table.log(GM)).contains("For the GM: Lia is at 0 HP and dying.");
        ari.maintains(d20(8));
        refused("leader-only", ari::gathersPower);
        closeRound();
        assertThat(standing()).isEqualTo("failed");
        assertThat(hours()).isEqualTo(3);
    }
}
