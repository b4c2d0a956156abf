package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.world.AddCondition;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Heal;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.step.StepCommand;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionsTest extends AtTheTable {
    private static final String STUNS = "Gather Power (Mysticism; stunned for 1 hour, retry)";

    @Test
    void aConditionGainedAgainKeepsTheLaterEndAndDoesNotStack() {
        at(S5);
        lia.shapesPower(d20(10));
        theRestPass();
        long firstEnd = lia.now().conditions().get(0).until();
        lia.shapesPower(d20(12));
        theRestPass();
        assertThat(lia.now().conditions()).containsExactly(new Condition("sickened", firstEnd + GameTime.HOUR));
        lia.shapesPower(d20(13));
        assertThat(checks()).containsExactly("14 vs 15", "14 vs 15", "15 vs 15");
        assertThat(standing()).isEqualTo("S6");
    }

    @Test
    void oneThatLastsARoundIsGoneByTheNext() {
        at(S2, STUNS);
        lia.gathersPower(d20(5));
        theRestPass();
        assertThat(lia.offered(StepCommand.class)).isPresent();
    }

    @Test
    void oneThatLastsTwoRoundsCostsTheNext() {
        roundLength = "30 minutes";
        at(S2, STUNS);
        lia.gathersPower(d20(5));
        theRestPass();
        refused("cannot-act", lia::gathersPower);
        refused("leader-unable", ari::harmonizes);
        ari.maintains(d20(8));
        assertThat(lia.offered(StepCommand.class)).isPresent();
    }

    @Test
    void fatigueBecomesExhaustionAndNeitherWeighsOnWill() {
        at(S3, "Invoke Entity (Will; fatigued, retry)");
        lia.invokes(d20(8));
        theRestPass();
        assertThat(lia.conditions()).containsExactly("fatigued");
        lia.invokes(d20(8));
        theRestPass();
        assertThat(lia.conditions()).containsExactly("exhausted");
        assertThat(standing()).isEqualTo("S3");
        lia.invokes(d20(9));
        assertThat(standing()).isEqualTo("S4");
    }

    @ParameterizedTest
    @CsvSource({
        "Will, shaken frightened, 14",
        "Will, shaken sickened, 12",
        "Will, blinded, 16",
        "Reflex, fatigued, 9",
        "Reflex, fatigued fatigued fatigued, 7",
        "Athletics, exhausted frightened, 5",
        "Mysticism, exhausted, 20"
    })
    void penaltiesAddAsTheirConditionsSay(String check, String conditions, int total) {
        at(S3, "Invoke Entity (" + check + "; retry)");
        Stream.of(conditions.split(" ", -1)).forEach(condition -> gm(new AddCondition<Game>("lia", condition, null)));
        lia.invokes(d20(10));
        assertThat(checks().get(0)).startsWith(total + " vs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dazed", "stunned", "nauseated", "paralyzed", " Unconscious "})
    void someConditionsBarEveryAction(String condition) {
        at(S2);
        gm(new AddCondition<Game>("ari", condition, null));
        refused("cannot-act", ari::harmonizes);
        assertThat(ritual().undecided()).containsExactly("bo", "cy");
    }

    @Test
    void damageComesOffTemporaryHpFirst() {
        at(S3);
        gm(new Heal<Game>("lia", 10, "tempHp"));
        lia.invokes(d20(8));
        assertThat(lia.now().tempHp()).isZero();
        assertThat(lia.pools()).isEqualTo("6/30");
        ari.martyrs();
        assertThat(lia.now().tempHp()).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({"4, true", "5, false"})
    void damageIsMassiveWhenWhatIsLeftOverIsAtLeastMaximumHp(int hp, boolean massive) {
        cy.sheet.isAt(0, hp);
        at(S3);
        cy.invokes(d20(2));
        theRestPass();
        closeRound();
        assertThat(ritual().outcome().notes()).contains("Cy is at 0 HP and dying.");
        assertThat(ritual().outcome().notes().contains("Cy took massive damage."))
                .isEqualTo(massive);
    }
}
