package dev.ritualist.table;

import static dev.ritualist.table.Evening.ARI;
import static dev.ritualist.table.Evening.GM;
import static dev.ritualist.table.Evening.LIA;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GoAheadTest {
    private final Evening evening = new Evening();

    @BeforeEach
    void reachTheSacrificeOfLiasResolve() {
        evening.does(LIA, "{'action':'reserveMoves','actor':'lia','reserved':true}");
        evening.acts("lia", "gatherPower", 6);
    }

    private String resolve() {
        return evening.at("character/lia", "/resolve/current");
    }

    @Test
    void aReservedMoveWaitsForTheLeader() {
        evening.acts("ari", "sacrifice");
        assertThat(resolve()).isEqualTo("3");
        assertThat(evening.at("waiting", "/characters")).isEqualTo("['lia']");
        assertThat(evening.refusal(ARI, Ward.act("goAhead", "lia")).code()).isEqualTo("forbidden");
        evening.acts("lia", "goAhead");
        assertThat(resolve()).isEqualTo("2");
        assertThat(evening.view(GM).has("proposal")).isFalse();
    }

    @Test
    void theLeaderIsShownTheStakes() {
        evening.acts("ari", "sacrifice");
        assertThat(evening.table.choices(LIA).get(0).stakes()).contains("1 of Lia's 3 Resolve");
    }

    @Test
    void aSalvageThatAnotherWouldDoBetterAsksFirst() {
        evening.acts("lia", "sacrifice");
        evening.does(GM, "{'action':'addModifier','character':'ari','source':'doubt','value':-8}");
        evening.acts("lia", "releasePower", 1);
        assertThat(evening.table.choices(ARI).get(0).stakes())
                .isEqualTo(
                        "No roll would succeed. Bo would do this better, and only one may try. A miss deals Ari 4d12 damage.");
        assertThat(evening.table.choices(Evening.BO).get(0).stakes()).isNull();
    }

    @Test
    void aNoHoldsForThatWindow() {
        evening.acts("ari", "sacrifice");
        evening.acts("lia", "decline");
        assertThat(evening.actions(ARI)).doesNotContain("sacrifice");
        assertThat(evening.refusal(ARI, Ward.act("sacrifice", "ari")).message())
                .isEqualTo("Lia has said no to that for now.");
        evening.acts("bo", "maintainRitual", 20);
        assertThat(evening.actions(ARI)).contains("sacrifice");
    }

    @Test
    void theGmNeedsNobodysLeave() {
        evening.does(GM, Ward.act("sacrifice", "ari"));
        assertThat(resolve()).isEqualTo("2");
    }
}
