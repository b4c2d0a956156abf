package dev.ritualist.table;

import static dev.ritualist.table.Evening.ARI;
import static dev.ritualist.table.Evening.BO;
import static dev.ritualist.table.Evening.GM;
import static dev.ritualist.table.Evening.LIA;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhysicalDiceTest {
    private final Evening evening = new Evening();

    @BeforeEach
    void useRealDice() {
        evening.set("{'dice':'physical'}");
    }

    @Test
    void seventeenIsLoggedAsEnteredAndTwentyOneIsRefused() {
        evening.does(ARI, "{'action':'harmonize','actor':'ari','faces':[17]}");
        assertThat(evening.lastLine(BO)).contains("1d20 (17, entered) + 8 Mysticism = 25 vs DC 15");
        assertThat(evening.refusal(BO, "{'action':'harmonize','actor':'bo','faces':[21]}")
                        .message())
                .isEqualTo("For 1d20, enter 1 number from 1 to 20.");
        assertThat(evening.table.dice.rolled()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"[]", "[0]", "[-3]", "[5,5]"})
    void facesThatTheDiceCannotShowAreRefused(String faces) {
        assertThat(evening.refusal(ARI, "{'action':'harmonize','actor':'ari','faces':" + faces + "}")
                        .code())
                .isEqualTo("invalid");
    }

    @Test
    void facesAreRefusedWithServerDiceAndForAnActionWithNoRoll() {
        assertThat(evening.refusal(ARI, "{'action':'pass','actor':'ari','faces':[3]}")
                        .message())
                .contains("no roll of its own");
        evening.set("{'dice':'server'}");
        assertThat(evening.refusal(ARI, "{'action':'harmonize','actor':'ari','faces':[3]}")
                        .code())
                .isEqualTo("server-dice");
    }

    @Test
    void aRollThatWasNotSuppliedIsAskedForAndHoldsTheGame() {
        evening.acts("ari", "harmonize");
        assertThat(evening.at("roll", "")).isEqualTo("{'actor':'ari','dice':'1d20','purpose':'Mysticism'}");
        assertThat(evening.refusal(BO, Ward.act("leaveRitual", "bo")).code()).isEqualTo("awaiting-roll");
        assertThat(evening.refusal(BO, "{'action':'enterRoll','faces':[20]}").code())
                .isEqualTo("forbidden");
        assertThat(evening.actions(BO)).isEmpty();
        evening.does(BO, "{'action':'say','text':'Good luck'}");
        evening.does(ARI, "{'action':'enterRoll','faces':[7]}");
        assertThat(evening.view(GM).has("roll")).isFalse();
        assertThat(evening.at("ritual", "/harmony")).isEqualTo("2");
    }

    @Test
    void damageIsAskedOfItsVictimAndMayBeGivenAsATotal() {
        evening.does(LIA, "{'action':'gatherPower','actor':'lia','faces':[5]}");
        evening.does(GM, "{'action':'moveOn'}");
        assertThat(evening.at("roll", "/dice")).isEqualTo("4d12");
        assertThat(evening.refusal(LIA, "{'action':'enterRoll','total':49}").message())
                .contains("from 4 to 48");
        assertThat(evening.refusal(LIA, "{'action':'enterRoll','faces':[3,5,7]}")
                        .code())
                .isEqualTo("invalid");
        evening.does(GM, "{'action':'enterRoll','total':24}");
        assertThat(evening.at("character/lia", "/hp/current")).isEqualTo("26");
        assertThat(evening.at("ritual", "/phase")).isEqualTo("martyr");
    }

    @Test
    void theRollerMayLeaveItToTheServerAndTheGmMayTakeTheActionBack() {
        evening.acts("ari", "harmonize");
        evening.acts("ari", "rollForMe", 7);
        evening.acts("bo", "harmonize");
        evening.does(GM, "{'action':'cancelRoll'}");
        assertThat(evening.at("ritual", "/acted")).isEqualTo("['ari']");
        assertThat(evening.actions(BO)).contains("harmonize");
    }

    @Test
    void aPlayerMayTakeBackAMoveUntilItsFirstRoll() {
        evening.acts("lia", "gatherPower");
        evening.does(LIA, "{'action':'cancelRoll'}");
        List.of("ari", "bo", "cy").forEach(id -> evening.acts(id, "leaveRitual"));
        evening.does(LIA, "{'action':'gatherPower','actor':'lia','faces':[1]}");
        assertThat(evening.refusal(LIA, "{'action':'cancelRoll'}").code()).isEqualTo("forbidden");
    }

    @Test
    void aSeatMayRollDifferentlyFromTheSession() {
        evening.does(GM, "{'action':'setDice','seat':'s3','dice':'server'}");
        evening.acts("ari", "harmonize", 7);
        evening.does(GM, "{'action':'setDice','seat':'s4','dice':'physical'}");
        evening.set("{'dice':'server'}");
        evening.does(BO, "{'action':'harmonize','actor':'bo','faces':[9]}");
        assertThat(evening.at("ritual", "/harmony")).isEqualTo("4");
    }

    @Test
    void aFreeRollShowsItsArithmetic() {
        evening.does(ARI, "{'action':'rollDice','dice':'2d20kh1+4','label':'luck'}", 7, 15);
        assertThat(evening.lastLine(BO))
                .isEqualTo("Ari's player rolls 2d20kh1+4 for luck: 2d20 (7, 15) keeping 15 + 4 = 19.");
        evening.does(ARI, "{'action':'rollDice','dice':'d6-d4','faces':[6,1]}");
        assertThat(evening.lastLine(BO)).endsWith("1d6 (6, entered) - 1d4 (1, entered) = 5.");
    }
}
