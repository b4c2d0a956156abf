package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.table.PaceCommand;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandingOrdersTest extends AtTheTable {
    @Test
    void oneHarmonizesWhileTheOthersHoldAndThenOneSalvages() {
        at(S2);
        give(bo, "harmonize");
        give(ari, "salvage");
        give(cy, "martyr");
        ordersRun(d20(9));
        assertThat(ritual().harmony()).isEqualTo(2);
        assertThat(waiting().characters()).containsExactly("lia");
        lia.gathersPower(d20(2));
        ordersRun(d20(13));
        assertThat(standing()).isEqualTo("S3");
    }

    @ParameterizedTest
    @CsvSource({"4, 30, 0/4, 6/35", "30, 30, 0/6, 30/35", "4, 0, 0/0, 0/24"})
    void aMartyrStepsInOnlyIfTheLeaderWouldDropAndTheyWouldNot(
            int liasHp, int bosStamina, String liaAfter, String boAfter) {
        lia.sheet.isAt(0, liasHp);
        bo.sheet.isAt(bosStamina, bosStamina == 0 ? 24 : 35);
        at(S3);
        ari.leaves();
        cy.leaves();
        give(bo, "harmonize", "salvage", "martyr");
        lia.invokes(d20(2));
        ordersRun();
        assertThat(List.of(lia.pools(), bo.pools())).containsExactly(liaAfter, boAfter);
        assertThat(standing()).isEqualTo("S4");
    }

    @Test
    void nobodyHarmonizesAwayTheChanceToMaintain() {
        assistants = "3";
        at(S2);
        cy.leaves();
        give(ari, "harmonize");
        ordersRun();
        assertThat(ritual().acted()).isEmpty();
        assertThat(ritual().passed()).contains("ari");
    }

    private void give(Player player, String... orders) {
        player.sends(new PaceCommand.SetOrders(player.id, List.of(orders)));
    }

    private void ordersRun(int... d20s) {
        table.dice.clear();
        table.dice.willShow(d20s);
        table.elapse(Duration.ofMinutes(1));
    }
}
