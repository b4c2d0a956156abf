package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.sf1e.gm.GrantScript;
import dev.ritualist.systems.sf1e.round.AbandonRitual;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepsTest extends AtTheTable {
    @Test
    void aTotalEqualToTheDcPasses() {
        at(S2);
        lia.gathersPower(d20(6));
        assertThat(checks()).containsExactly("16 vs 16");
        assertThat(standing()).isEqualTo("S3");
        assertThat(hours()).isEqualTo(1);
    }

    @Test
    void aRetryBringsItsHarmOnEveryMiss() {
        at(S2);
        lia.gathersPower(d20(5));
        theRestPass();
        assertThat(lia.pools()).isEqualTo("0/26");
        lia.gathersPower(d20(5));
        theRestPass();
        assertThat(lia.pools()).isEqualTo("0/2");
        assertThat(standing()).isEqualTo("S2");
        assertThat(hours()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"10, 20 vs 21, S2 salvage", "11, 21 vs 21, S3"})
    void theDcIsFiveHigherWithOnlyTheScript(int face, String check, String then) {
        lia.sheet.knows(2, null);
        at(S2);
        lia.gathersPower(d20(face));
        assertThat(checks()).containsExactly(check);
        assertThat(standing()).isEqualTo(then);
    }

    @ParameterizedTest
    @CsvSource({"9, 20/30", "8, 0/26"})
    void anInvocationCountsWhetherItHarmsOrNot(int face, String pools) {
        at(S3);
        lia.invokes(d20(face));
        theRestPass();
        assertThat(lia.pools()).isEqualTo(pools);
        assertThat(standing()).isEqualTo("S4");
    }

    @Test
    void anAssistantsMissOpensNoWindowAndUsesUpTheRound() {
        at(S1);
        cy.preparesTheArea(d20(12));
        assertThat(checks()).containsExactly("20 vs 21");
        refused("wrong-phase", ari::salvages);
        tooLate(() -> lia.preparesTheArea(d20(20)));
        assertThat(standing()).isEqualTo("S1");
        assertThat(hours()).isEqualTo(1);
    }

    @Test
    void theLastStepCountsEvenIfItDownsTheLeader() {
        lia.sheet.isAt(0, 20);
        at(S6, "Release Power (Mysticism; fire damage)");
        lia.releasesPower(d20(2));
        theRestPass();
        assertThat(standing()).isEqualTo("complete");
        assertThat(lia.pools()).isEqualTo("0/0");
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 11 vs 11, S2", "6, 20, 30 vs 34, S1"})
    void aSkillCheckUsesOnlyItsTotal(int level, int face, String check, String then) {
        levels = "1-6";
        lia.sheet.knows(null, 6);
        gather();
        lia.begins(level);
        lia.preparesTheArea(d20(face));
        assertThat(checks()).containsExactly(check);
        assertThat(standing()).isEqualTo(then);
    }

    @Test
    void aNaturalTwentyAlwaysSaves() {
        levels = "1-6";
        lia.sheet.knows(null, 6);
        gather();
        lia.begins(6, cy);
        assertThat(cy.offered(MaintainRitual.class).orElseThrow().chance()).isEqualTo(0.05);
        cy.maintains(d20(20));
        assertThat(checks()).containsExactly("23 vs 29");
        assertThat(ritual().round()).isEqualTo(2);
    }

    @Test
    void aNaturalOneNeverSaves() {
        levels = "1-6";
        lia.sheet.fortitude = 11;
        gather();
        lia.begins(1);
        lia.maintains(d20(1));
        assertThat(checks()).containsExactly("12 vs 12");
        assertThat(ritual().round()).isEqualTo(1);
    }

    @Test
    void onlyTheScriptsActionIsAccepted() {
        at(S2);
        assertThat(refused("wrong-step", () -> lia.releasesPower(d20(20)))).contains("Gather Power");
    }

    @Test
    void anAssistantRollsTheirOwnBestSkill() {
        ari.sheet.skill("engineering", 12, 4);
        at(S1, "Prepare the Area (Mysticism or Engineering; retry)");
        ari.preparesTheArea(d20(4));
        assertThat(checks()).containsExactly("16 vs 16");
    }

    @Test
    void stepsAreRefusedWhileAnUnlearnedLeaderIsWithoutTheScript() {
        lia.sheet.knows(2, null);
        at(S1);
        gm(new GrantScript("lia", WARD, null, true));
        refused("no-access", () -> ari.preparesTheArea(d20(8)));
        gm(new GrantScript("lia", WARD, null, false));
        ari.preparesTheArea(d20(8));
        assertThat(standing()).isEqualTo("S2");
    }

    @Test
    void aFreeTextConsequenceIsANoteThatBlocksNothing() {
        at(S3, "Invoke Entity (Will; something else answers)");
        lia.invokes(d20(2));
        assertThat(standing()).isEqualTo("S4");
        closeRound();
        assertThat(ritual().outcome().notes())
                .containsExactly("The script's consequence for Lia: something else answers.");
    }

    @Test
    void theLeaderMayAbandonAnyOpenRound() {
        at(S4);
        refused("leader-only", () -> ari.sends(new AbandonRitual("ari")));
        lia.sends(new AbandonRitual("lia"));
        assertThat(standing()).isEqualTo("failed");
        assertThat(hours()).isEqualTo(1);
    }
}
