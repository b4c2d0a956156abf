package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.world.AddCondition;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.DealDamage;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.gm.AddRitual;
import dev.ritualist.systems.sf1e.script.Assistants;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.script.Step;
import dev.ritualist.systems.sf1e.script.StepAction;
import dev.ritualist.systems.sf1e.step.StepCommand;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MartyrTest extends AtTheTable {
    @Test
    void aMissedSaveCannotBeSalvagedButItsConditionCanBeTaken() {
        at(S5);
        long roundBegan = game().clock();
        lia.shapesPower(d20(10));
        assertThat(standing()).isEqualTo("S5 martyr");
        refused("wrong-phase", ari::salvages);
        ari.martyrs();
        assertThat(checks()).containsExactly("14 vs 15");
        assertThat(ari.now().conditions()).containsExactly(new Condition("sickened", roundBegan + GameTime.DAY));
        assertThat(lia.conditions()).isEmpty();
        assertThat(standing()).isEqualTo("S5");
    }

    @Test
    void theFirstMartyrTakesItAllAndTheSecondIsToldWhy() {
        at(S2);
        lia.gathersPower(d20(5));
        nobodySteps();
        bo.martyrs();
        assertThat(tooLate(cy::martyrs))
                .isEqualTo("Too late: Bo took that harm first, and only one may. Your action was not spent.");
        assertThat(bo.pools()).isEqualTo("6/35");
        assertThat(lia.pools()).isEqualTo("20/30");
        assertThat(cy.pools()).isEqualTo("10/20");
        assertThat(standing()).isEqualTo("S2");
    }

    @Test
    void aSalvagerCanBeMartyredFor() {
        at(S2);
        lia.gathersPower(d20(5));
        ari.salvages(d20(3));
        cy.martyrs();
        assertThat(checks()).endsWith("11 vs 21");
        assertThat(List.of(cy.pools(), ari.pools(), lia.pools())).containsExactly("0/6", "25/30", "20/30");
        assertThat(standing()).isEqualTo("S2");
    }

    @Test
    void aMartyrDoesNotCancelFailure() {
        at(S6);
        lia.releasesPower(d20(2));
        nobodySteps();
        ari.martyrs();
        assertThat(List.of(ari.pools(), lia.pools())).containsExactly("1/30", "20/30");
        assertThat(standing()).isEqualTo("failed");
        assertThat(hours()).isEqualTo(1);
    }

    @Test
    void theHarmMovesAfterTheVictimsResistanceAndNeverToTheLeader() {
        at(S3);
        bo.invokes(d20(17));
        refused("assistants-only", lia::martyrs);
        ari.martyrs();
        assertThat(checks()).containsExactly("19 vs 20");
        assertThat(List.of(ari.pools(), bo.pools())).containsExactly("6/30", "30/35");
        assertThat(standing()).isEqualTo("S4");
    }

    @Test
    void someoneWhoWentDownIsRestoredAsIfNeverHarmed() {
        lia.sheet.isAt(0, 20);
        at(S2);
        lia.gathersPower(d20(5));
        nobodySteps();
        assertThat(lia.pools()).isEqualTo("0/0");
        bo.martyrs();
        assertThat(List.of(lia.pools(), bo.pools())).containsExactly("0/20", "6/35");
        assertThat(table.log(GM)).noneMatch(line -> line.contains("dying"));
    }

    @Test
    void harmFromAnySourceThisRoundRulesAMartyrOut() {
        at(S2);
        gm(new DealDamage<Game>("bo", 1, null));
        lia.gathersPower(d20(5));
        nobodySteps();
        refused("already-harmed", bo::martyrs);
        theRestPass();
        assertThat(lia.pools()).isEqualTo("0/26");
    }

    @Test
    void aConditionFromAnEarlierRoundDoesNot() {
        at(S2);
        gm(new AddCondition<Game>("bo", "shaken", null));
        skipTo(S3);
        lia.invokes(d20(8));
        bo.martyrs();
        assertThat(bo.pools()).isEqualTo("6/35");
    }

    @Test
    void theVictimGetsBackTheFatigueThatHadBecomeExhaustion() {
        at(S3, "Invoke Entity (Will; fatigued, retry)");
        gm(new AddCondition<Game>("lia", "fatigued", null));
        lia.invokes(d20(8));
        assertThat(lia.conditions()).containsExactly("exhausted");
        ari.martyrs();
        assertThat(lia.conditions()).containsExactly("fatigued");
        assertThat(ari.conditions()).containsExactly("fatigued");
    }

    @Test
    void whatElseBefellTheVictimInTheWindowStands() {
        at(S3);
        lia.invokes(d20(8));
        gm(new DealDamage<Game>("lia", 6, null));
        ari.martyrs();
        assertThat(lia.pools()).isEqualTo("20/24");
    }

    @Test
    void damageThatIsWhollyResistedOpensNoWindow() {
        lia.sheet.resistances.put("fire", 24);
        at(S3);
        lia.invokes(d20(8));
        assertThat(standing()).isEqualTo("S4");
    }

    @Test
    void theWindowShutsWhenTheGmHarmsTheLastOneEligible() {
        at(S3);
        lia.invokes(d20(8));
        ari.passes();
        bo.passes();
        gm(new DealDamage<Game>("cy", 1, null));
        assertThat(standing()).isEqualTo("S4");
    }

    @Test
    void aNoteMarkedAsHarmMovesLikeACondition() {
        gather();
        Step bell = new Step(
                StepAction.CUSTOM_ACTION,
                new Step.Custom("Ring the Bell", false),
                List.of("will"),
                false,
                null,
                List.of(),
                Step.OnMiss.CONTINUE,
                null,
                null,
                "it tolls for you",
                true);
        gm(new AddRitual(
                null,
                null,
                new Ritual(
                        "Test Ward",
                        null,
                        List.of(new Ritual.Script(2, null, List.of(bell))),
                        Assistants.ANY,
                        60,
                        "",
                        null,
                        List.of(),
                        Map.of(),
                        false)));
        lia.begins(2, ari);
        lia.sends(new StepCommand.CustomAction("lia", null), d20(2));
        ari.martyrs();
        assertThat(ritual().outcome().notes()).containsExactly("The script's consequence for Ari: it tolls for you.");
    }
}
