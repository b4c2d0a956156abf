package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.world.AddCondition;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.step.StepCommand;
import org.junit.jupiter.api.Test;

class JoinAndLeaveTest extends AtTheTable {
    @Test
    void tooFewAssistantsBarTheStepButNotMaintain() {
        assistants = "3";
        at(S2);
        cy.leaves();
        refused("too-few-assistants", lia::gathersPower);
        ari.maintains(d20(8));
        cy.joins();
        cy.harmonizes(d20(7));
        lia.gathersPower(d20(4));
        assertThat(checks()).endsWith("16 vs 16");
        assertThat(standing()).isEqualTo("S3");
        assertThat(hours()).isEqualTo(2);
    }

    @Test
    void aDazedAssistantCountsButAnUnconsciousOneDoesNot() {
        assistants = "3";
        at(S2);
        gm(new AddCondition<Game>("cy", "dazed", null));
        assertThat(lia.offered(StepCommand.class)).isPresent();
        gm(new AddCondition<Game>("cy", "unconscious", null));
        refused("too-few-assistants", lia::gathersPower);
    }

    @Test
    void aPassSpendsNothingButAnActionShutsOutJoiners() {
        at(S2);
        cy.leaves();
        ari.passes();
        ari.harmonizes(d20(7));
        refused("round-under-way", cy::joins);
    }

    @Test
    void someoneWhoHasJustLeftMayJoinAndStillAct() {
        at(S2);
        cy.leaves();
        cy.joins();
        assertThat(ritual().undecided()).contains("cy");
        cy.harmonizes(d20(7));
        cy.leaves();
        assertThat(ritual().harmony()).isEqualTo(2);
    }

    @Test
    void theCapCountsThosePresentAndNeverKeepsTheLeaderOut() {
        assistants = "up to 2";
        gather();
        lia.begins(2, ari, bo);
        refused("too-many-assistants", cy::joins);
        bo.leaves();
        cy.joins();
        lia.leaves();
        lia.joins();
        assertThat(game().casting().circle().present()).containsExactlyInAnyOrder("lia", "ari", "cy");
    }

    @Test
    void nobodyLeavesInAReactionWindow() {
        at(S2);
        lia.gathersPower(d20(5));
        refused("wrong-phase", ari::leaves);
    }

    @Test
    void othersMayTakeASharedStepWhileTheLeaderIsAway() {
        at(S1);
        lia.leaves();
        ari.preparesTheArea(d20(8));
        assertThat(standing()).isEqualTo("S2");
    }
}
