package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.sf1e.step.AcceptStep;
import dev.ritualist.systems.sf1e.step.RejectStep;
import dev.ritualist.systems.sf1e.view.RitualPart;
import org.junit.jupiter.api.Test;

class RulingTest extends AtTheTable {
    private static final String NAME = "Speak the Name (the ward's keeper)";
    private static final String UNPRICED = "Sacrifice (a lock of hair)";

    @Test
    void aNameIsAcceptedAtOnce() {
        at(S2, NAME);
        refused("invalid", () -> lia.speaks(" "));
        lia.speaks("Oru");
        assertThat(standing()).isEqualTo("S3");
    }

    @Test
    void soIsAnOfferingWithNoPrice() {
        at(S4, UNPRICED);
        ari.sacrifices();
        assertThat(standing()).isEqualTo("S5");
    }

    @Test
    void theGmMayBeAskedToAcceptAName() {
        liaPutsANameToTheGm(NAME);
        assertThat(ritual().ruling()).isEqualTo(new RitualPart.Ruling("lia", "Oru"));
        assertThat(waiting().gm()).isTrue();
        gm(new AcceptStep());
        assertThat(standing()).isEqualTo("S3");
    }

    @Test
    void aRejectedNameFailsTheRitualWithNoWindow() {
        liaPutsANameToTheGm(NAME);
        gm(new RejectStep());
        assertThat(standing()).isEqualTo("failed");
        assertThat(table.dice.rolled()).isEmpty();
    }

    @Test
    void theRulingComesBeforeAnyRoll() {
        liaPutsANameToTheGm("Speak the Name (Will; dazed for 1 minute)");
        send(GM, new AcceptStep(), d20(9));
        assertThat(checks()).containsExactly("15 vs 15");
    }

    @Test
    void anUnpricedOfferingWaitsForTheGmButAPricedOneDoesNot() {
        houseRule("gmConfirmsSteps", true);
        rewrite(S5, UNPRICED);
        at(S4);
        lia.sacrifices();
        lia.sacrifices();
        assertThat(standing()).isEqualTo("S5 ruling");
    }

    private void liaPutsANameToTheGm(String step) {
        houseRule("gmConfirmsSteps", true);
        at(S2, step);
        lia.speaks("Oru");
        assertThat(standing()).isEqualTo("S2 ruling");
    }
}
