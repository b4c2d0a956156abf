package dev.ritualist.table;

import static dev.ritualist.table.Evening.ARI;
import static dev.ritualist.table.Evening.BO;
import static dev.ritualist.table.Evening.GM;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class StandingOrdersTest {
    private final Evening evening = new Evening();

    private void ariOrders(String order) {
        evening.does(ARI, "{'action':'setOrders','actor':'ari','orders':['" + order + "']}");
    }

    private void elapse(long millis, int... faces) {
        evening.table.dice.willShow(faces);
        evening.table.elapse(Duration.ofMillis(millis));
        assertThat(evening.table.dice.unused()).isEmpty();
    }

    @Test
    void anOrderRunsWithNoTabOpenAndTheLogSaysSo() {
        ariOrders("harmonize");
        elapse(0, 7);
        assertThat(evening.lastLine(BO)).contains("Ari", "= 15").endsWith("(By standing order.)");
    }

    @Test
    void anOwnerWhoIsOnlineHasAMomentToActFirst() {
        evening.table.online(ARI);
        ariOrders("harmonize");
        elapse(Autopilot.GRACE_MILLIS - 1);
        elapse(1, 7);
        assertThat(evening.at("ritual", "/acted")).isEqualTo("['ari']");
    }

    @Test
    void whereNoOrderAppliesOnlyAnAbsentPlayerPasses() {
        evening.table.online(ARI);
        ariOrders("martyr");
        elapse(3_600_000);
        assertThat(evening.at("ritual", "/passed")).isEmpty();
        evening.table.online();
        elapse(0);
        assertThat(evening.at("ritual", "/passed")).isEqualTo("['ari']");
    }

    @Test
    void inAReactionItWaitsForWhoeverIsOnline() {
        evening.table.online(BO);
        evening.acts("lia", "gatherPower", 5);
        ariOrders("salvage");
        elapse(3_600_000);
        evening.acts("bo", "pass");
        elapse(0, 13);
        assertThat(evening.at("ritual", "/step")).isEqualTo("2");
    }

    @Test
    void itIsCarriedOutRatherThanTimedOut() {
        evening.table.online(BO);
        evening.set("{'timerSeconds':30}");
        evening.acts("lia", "gatherPower", 5);
        ariOrders("salvage");
        elapse(30_000, 13);
        assertThat(evening.at("ritual", "/step")).isEqualTo("2");
    }

    @Test
    void theServerRollsForItEvenWithPhysicalDice() {
        evening.set("{'dice':'physical'}");
        ariOrders("harmonize");
        elapse(0, 7);
        assertThat(evening.view(GM).has("roll")).isFalse();
    }

    @Test
    void ordersAreTheirGiversAlone() {
        assertThat(evening.refusal(BO, "{'action':'setOrders','actor':'ari','orders':[]}")
                        .code())
                .isEqualTo("forbidden");
        assertThat(evening.refusal(ARI, "{'action':'setOrders','actor':'ari','orders':['flee']}")
                        .message())
                .contains("harmonize");
        ariOrders("harmonize");
        evening.does(GM, "{'action':'moveCharacter','character':'ari','seat':'s4'}");
        elapse(60_000);
        assertThat(evening.at("orders", "")).isEqualTo("{}");
    }
}
