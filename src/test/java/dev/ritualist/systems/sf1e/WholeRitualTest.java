package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.GameTime;
import dev.ritualist.systems.sf1e.view.Reckoning;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WholeRitualTest extends AtTheTable {
    @Test
    void testWardTakesNineHoursElevenD20sAndFourD12s() {
        at(S1);
        cy.preparesTheArea(d20(12));
        ari.preparesTheArea(d20(8));

        bo.harmonizes(d20(9));
        lia.gathersPower(d20(3));
        ari.passes();
        cy.passes();
        ari.martyrs();

        lia.leaves();
        ari.maintains(d20(8));

        lia.joins();
        cy.harmonizes(d20(7));
        lia.gathersPower(d20(4));

        bo.invokes(d20(18));
        cy.sacrifices();
        lia.shapesPower(d20(11));
        lia.releasesPower(d20(1));
        ari.salvages(d20(13));

        assertThat(standing()).isEqualTo("complete");
        assertThat(List.of(rolls(20), rolls(12))).containsExactly(11L, 4L);
        assertThat(Stream.of(lia, ari, bo, cy).map(Player::pools)).containsExactly("20/30", "1/30", "30/35", "10/20");
        assertThat(lia.now().resolve().current()).isEqualTo(2);
        assertThat(ritual().outcome())
                .isEqualTo(new Reckoning(
                        "Test Ward is complete.",
                        null,
                        9 * GameTime.HOUR,
                        9,
                        List.of(new Reckoning.Spent("lia", 0, 1, List.of())),
                        List.of(new Reckoning.Suffered("ari", 24, List.of())),
                        List.of()));
        assertThat(script().steps()).hasSize(6);
    }
}
