package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.table.Offers;
import org.junit.jupiter.api.Test;

class WaitingTest extends AtTheTable {
    @Test
    void anOpenRoundWaitsForTheAssistantsAndThenForTheStep() {
        at(S2);
        ari.harmonizes(d20(7));
        bo.passes();
        assertThat(waiting().characters()).containsExactly("cy");
        nobodySteps();
        assertThat(waiting().characters()).containsExactly("lia");
        assertThat(waiting().purpose()).isEqualTo("to perform Gather Power");
        refused("not-now", this::nobodySteps);
    }

    @Test
    void aSharedStepFallsToTheBestPlacedWhoHasNotPassed() {
        at(S1);
        assertThat(ritual().next()).isEqualTo("lia");
        lia.passes();
        assertThat(ritual().next()).isEqualTo("ari");
    }

    @Test
    void aLeaderWhoLeavesIsCoveredForARoundAndThenAwaited() {
        at(S2);
        lia.leaves();
        nobodySteps();
        assertThat(waiting().purpose()).isEqualTo("to maintain the ritual");
        ari.maintains(d20(8));
        nobodySteps();
        assertThat(waiting().characters()).containsExactly("lia");
        lia.passes();
        assertThat(waiting().characters()).containsExactly("ari");
    }

    @Test
    void theGmIsAwaitedWhenNobodyCanGoOn() {
        at(S2);
        lia.maintains(d20(2));
        nobodySteps();
        assertThat(waiting().gm()).isTrue();
        assertThat(ritual().stall().reason()).isEqualTo("Lia has already acted this round.");
    }

    @Test
    void onlyWhatAPlayerWouldLookForIsShownBarred() {
        at(S2);
        ari.harmonizes(d20(7));
        assertThat(table.barred(bo.seat()))
                .flatExtracting(Offers.Barred::moves)
                .extracting(Offers.Move::action)
                .containsExactly("maintainRitual");
    }
}
