package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Offering;
import dev.ritualist.systems.sf1e.gm.GiveCredits;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.systems.sf1e.step.WithdrawPledge;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PledgeTest extends AtTheTable {
    @BeforeEach
    void nobodyCanPayFourThousandAlone() {
        lia.sheet.credits = 2_000;
        ari.sheet.credits = 3_000;
        at(S4, "Sacrifice (items)");
    }

    @Test
    void sharesAreTakenOnlyWhenTheSacrificeIsMade() {
        refused("cannot-pay", lia::sacrifices);
        ari.pledges(1_500);
        bo.pledges(0, new Offering("idol", 1_000));
        assertThat(ari.now().credits()).isEqualTo(3_000);
        assertThat(lia.offered(StepCommand.class).orElseThrow().detail())
                .isEqualTo("idol (1,000) from Bo, 1,500 credits from Ari and 1,500 credits from Lia");
        lia.sacrifices();
        assertThat(List.of(lia.now().credits(), ari.now().credits())).containsExactly(500L, 1_500L);
        assertThat(ritual().pledges()).isNull();
    }

    @Test
    void onlyWhatIsNeededIsTaken() {
        ari.pledges(3_000);
        lia.pledges(2_000);
        cy.sacrifices();
        assertThat(List.of(lia.now().credits(), ari.now().credits())).containsExactly(1_000L, 0L);
    }

    @Test
    void aPayersOwnPledgeIsNotCountedTwice() {
        lia.pledges(2_000);
        refused("cannot-pay", lia::sacrifices);
    }

    @Test
    void aPledgeIsFreeAndOutlastsAPause() {
        ari.pledges(2_000);
        ari.maintains(d20(8));
        assertThat(ritual().pledges()).containsOnlyKeys("ari");
    }

    @Test
    void aPledgeCanBeWithdrawnAndLeavesWithItsMaker() {
        ari.pledges(2_000);
        ari.sends(new WithdrawPledge("ari"));
        refused("cannot-pay", lia::sacrifices);
        ari.pledges(2_000);
        ari.leaves();
        refused("cannot-pay", lia::sacrifices);
    }

    @Test
    void nobodyPledgesOrPaysMoreThanTheyHave() {
        refused("cannot-pay", () -> ari.pledges(3_001));
        ari.pledges(2_000);
        gm(new GiveCredits("ari", -1_001));
        refused("cannot-pay", lia::sacrifices);
    }
}
