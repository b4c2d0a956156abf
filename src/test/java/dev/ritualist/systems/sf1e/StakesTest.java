package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.sf1e.round.AbandonRitual;
import dev.ritualist.systems.sf1e.round.CloseRound;
import dev.ritualist.systems.sf1e.round.LeaveRitual;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.table.ProposalCommand;
import org.junit.jupiter.api.Test;

class StakesTest extends AtTheTable {
    @Test
    void aSharedStepWarnsAnyoneButTheBestPlaced() {
        at(S1);
        assertThat(lia.stakes(StepCommand.class)).isNull();
        assertThat(bo.stakes(StepCommand.class)).startsWith("Lia would do this better: 75% against 30%.");
        assertThat(new StepCommand.PrepareTheArea("bo", null).reservableBy(game()))
                .contains("lia");
    }

    @Test
    void theLeaderIsWarnedTooButNeedsNobodysGoAhead() {
        ari.sheet.will = 12;
        at(S3);
        assertThat(lia.stakes(StepCommand.class)).startsWith("Ari would do this better");
        assertThat(new StepCommand.InvokeEntity("lia").reservableBy(game())).isEmpty();
    }

    @Test
    void theLeaderCanReserveTheSpendingOfTheirResolve() {
        at(S4);
        assertThat(ari.stakes(StepCommand.class)).isEqualTo("This spends 1 of Lia's 3 Resolve Points.");
        lia.sends(new ProposalCommand.ReserveMoves("lia", true));
        ari.sacrifices();
        assertThat(standing()).isEqualTo("S4");
        lia.sends(new ProposalCommand.GoAhead("lia"));
        assertThat(standing()).isEqualTo("S5");
    }

    @Test
    void aPauseOfADayAsksFirst() {
        roundLength = "1 day";
        at(S1);
        assertThat(ari.stakes(MaintainRitual.class)).isEqualTo("This pauses the ritual for 1 day.");
        assertThat(new MaintainRitual("ari").reservableBy(game())).contains("lia");
    }

    @Test
    void aLeaderIsWarnedOffMaintainingBeforeTheirOwnStep() {
        at(S2);
        assertThat(ari.stakes(MaintainRitual.class)).isNull();
        assertThat(lia.stakes(MaintainRitual.class)).contains("the ritual would fail");
    }

    @Test
    void soIsSomeoneWhoseLeavingWouldLoseTheRound() {
        at(S2);
        assertThat(lia.stakes(LeaveRitual.class)).isNull();
        ari.harmonizes(d20(7));
        assertThat(lia.stakes(LeaveRitual.class)).contains("The ritual would fail");
        assertThat(bo.stakes(LeaveRitual.class)).isNull();
    }

    @Test
    void givingUpAlwaysAsksFirst() {
        at(S2);
        assertThat(table.choices(GM))
                .filteredOn(
                        choice -> choice.command() instanceof AbandonRitual || choice.command() instanceof CloseRound)
                .hasSize(3)
                .allSatisfy(choice -> assertThat(choice.stakes()).contains("fails"));
    }
}
