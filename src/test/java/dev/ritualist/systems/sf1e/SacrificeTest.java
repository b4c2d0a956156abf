package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Offering;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet;
import dev.ritualist.systems.sf1e.step.StepCommand;
import org.junit.jupiter.api.Test;

class SacrificeTest extends AtTheTable {
    private static final String ITEMS = "Sacrifice (items)";

    @Test
    void resolveComesFromTheLeaderWhoeverActs() {
        at(S4);
        ari.sacrifices();
        assertThat(lia.now().resolve().current()).isEqualTo(2);
        assertThat(ari.now().resolve().current()).isEqualTo(4);
        assertThat(standing()).isEqualTo("S5");
    }

    @Test
    void aLeaderWithNoResolveCannotPay() {
        lia.sheet.resolve = new CharacterSheet.PoolEntry(0, 3);
        at(S4);
        itIsBarredAndFailsOnlyAtTheClose("cannot-pay");
    }

    @Test
    void anAbsentLeaderCannotPay() {
        at(S4);
        lia.leaves();
        itIsBarredAndFailsOnlyAtTheClose("leader-unable");
    }

    @Test
    void offeringsThatFallShortAreRefusedAndNothingIsLost() {
        at(S4, ITEMS);
        refused("cannot-pay", () -> lia.sacrifices(new Offering("ruby", 3_999)));
        assertThat(standing()).isEqualTo("S4");
    }

    @Test
    void severalOfferingsAddUpAndAllAreGone() {
        at(S4, ITEMS);
        lia.sacrifices(new Offering("ruby", 2_500), new Offering("idol", 1_500));
        assertThat(table.log(GM)).contains("Lia gives up ruby (2,500) and idol (1,500).");
        assertThat(standing()).isEqualTo("S5");
    }

    @Test
    void thereIsNoChange() {
        at(S4, ITEMS);
        lia.sacrifices(new Offering("crown", 5_000));
        assertThat(lia.now().credits()).isEqualTo(5_000);
        assertThat(standing()).isEqualTo("S5");
    }

    @Test
    void withoutOfferingsTheActorPaysInCredits() {
        at(S4, ITEMS);
        refused("cannot-pay", ari::sacrifices);
        lia.sacrifices();
        assertThat(lia.now().credits()).isEqualTo(1_000);
        assertThat(standing()).isEqualTo("S5");
    }

    @Test
    void itemsAndResolveAreAllOrNothing() {
        lia.sheet.resolve = new CharacterSheet.PoolEntry(0, 3);
        at(S4, "Sacrifice (items and Resolve)");
        refused("cannot-pay", lia::sacrifices);
    }

    @Test
    void preparingWithOnlyItemsIsPaidLikeASacrifice() {
        at(S1, "Prepare the Area (items)");
        lia.sends(new StepCommand.PrepareTheArea("lia", null));
        assertThat(lia.now().credits()).isEqualTo(1_000);
    }

    @Test
    void aNegativeOfferingIsRefused() {
        at(S4, ITEMS);
        refused("invalid", () -> lia.sacrifices(new Offering("crown", 5_000), new Offering("debt", -1)));
    }

    private void itIsBarredAndFailsOnlyAtTheClose(String code) {
        refused(code, ari::sacrifices);
        assertThat(ari.offered(StepCommand.class)).isEmpty();
        assertThat(standing()).isEqualTo("S4");
        closeRound();
        assertThat(standing()).isEqualTo("failed");
        assertThat(ari.now().resolve().current()).isEqualTo(4);
    }
}
