package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Outcome;
import dev.ritualist.systems.secondedition.casting.Counteracting;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffectsTest {
    private final Play2e play = Play2e.slots();

    @ParameterizedTest
    @CsvSource({"CRITICAL_SUCCESS,6", "SUCCESS,4", "FAILURE,2", "CRITICAL_FAILURE,0"})
    void aRankThreeCounteractReachesAsFarAsItsDegree(Outcome degree, int rank) {
        assertThat(Counteracting.reach(degree, 3)).isEqualTo(rank);
    }

    @Test
    void anEffectThatIsNoSpellHasHalfItsLevelAsItsRank() {
        play.caster("lia", "sorcerer", 5, "dispel-magic/rank:3", "").gm("addEffect", "name:'Curse',level:7");
        assertThat(play.casts("lia", "dispel-magic", "effect:1", 11).effects()).containsExactly("Curse");
        assertThat(play.casts("lia", "dispel-magic", "effect:1", 12).effects()).isEmpty();
    }

    @Test
    void whatOutlastsASpellCannotBeCounteracted() {
        play.caster("lia", "sorcerer", 5, "sleep dispel-magic", "")
                .foe("Ogre", 1)
                .casts("lia", "sleep", "targets:['Ogre']", 15);
        assertThat(play.conditions("Ogre")).containsExactly("unconscious");
        assertThat(play.cannotCast("lia", "dispel-magic", "effect:1")).isEqualTo("bad-target");
        assertThat(play.waits(1).conditions("Ogre")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"3,true", "5,false"})
    void darknessPutsOutLightOfItsRankOrLower(int level, boolean dark) {
        play.caster("lia", "sorcerer", level, "light darkness", "")
                .casts("lia", "light", "")
                .casts("lia", "darkness", "")
                .gm("placeLight", "effect:1,darkness:2");
        assertThat(play.part("effects").at("/0/dark").asBoolean()).isEqualTo(dark);
        assertThat(play.refused("dismiss", "actor:'lia',effect:2")).isEqualTo("bad-target");
        assertThat(play.does("lia", "dismiss", "effect:1").effects()).containsExactly("Darkness");
    }

    @Test
    void aSecondMorphOfOnePartMustCounteractAndABattleFormOverridesItAndBarsCasting() {
        Stream.of("Claws", "Fins")
                .forEach(name -> play.spell(name, 1, "traits:['morph'],duration:{seconds:60},form:{parts:['arms']}"));
        play.caster("lia", "sorcerer", 5, "claws fins animal-form", "").casts("lia", "claws", "");
        assertThat(play.casts("lia", "fins", "", 5).effects()).containsExactly("Claws");
        assertThat(play.casts("lia", "fins", "", 15).effects()).containsExactly("Fins");
        assertThat(play.casts("lia", "animal-form", "").effects()).containsExactly("Animal Form");
        play.gm("addModifier", "character:'lia',source:'mail',value:3,type:'item',appliesTo:'ac'");
        assertThat(play.part("caster/lia").path("ac").asInt()).isEqualTo(21);
        assertThat(play.cannotCast("lia", "claws", "")).isEqualTo("cannot-act");
    }

    @Test
    void healMendsTheWillingAndHarmsTheUndead() {
        play.caster("oda", "cleric", 3, "bless", "")
                .add("bo", 1, "hp:{current:1,max:50},unwilling:true")
                .gm("addTarget", "name:'Ghoul',level:1,undead:true,fortitude:0");
        assertThat(play.cannotCast("oda", "heal", "targets:['bo']")).isEqualTo("unwilling");
        play.does("bo", "setWilling", "willing:true")
                .casts("oda", "heal", "targets:['bo']", 3, 4)
                .casts("oda", "heal", "targets:['Ghoul']", 3, 4, 12);
        assertThat(play.game().member("bo").hp().current()).isEqualTo(1 + 7 + 16);
        assertThat(play.damage("Ghoul")).isEqualTo(7);
    }

    @Test
    void anUnknownSpellStaysHiddenFromPlayersUntilSomeoneIdentifiesIt() {
        play.caster("lia", "wizard", 5, "fear", "skills:{arcana:{bonus:10}}")
                .foe("Mage", 5)
                .gm("creatureCasts", "creature:'Mage',spell:'mystic-armor'");
        String seat = play.table.seatOf("lia");
        assertThat(play.table.log(seat) + play.part(seat, "effects").toString()).doesNotContain("Mystic Armor");
        play.does("lia", "recallKnowledge", "", 4).does("lia", "identifyMagic", "effect:1", 5);
        assertThat(play.part(seat, "effects").at("/0/name").asText()).isEqualTo("Mystic Armor");
        assertThat(play.gm("creatureCasts", "creature:'Mage',spell:'fear',rank:2")
                        .table
                        .log(seat))
                .contains("Lia recognizes Mage's Fear, at rank 2.");
    }

    @Test
    void anIllusionIsDisbelievedAgainstItsSpellDc() {
        play.caster("lia", "sorcerer", 1, "illusory-object", "")
                .add("bo", 1, "")
                .casts("lia", "illusory-object", "");
        assertThat(play.does("bo", "disbelieve", "effect:1", 13).log()).doesNotContain("sees through");
        assertThat(play.does("bo", "disbelieve", "effect:1", 14).log()).contains("Bo sees through Illusory Object");
    }

    @Test
    void invisibilityBeatsOnlyAVisualTriggerAndStealthBeatsEither() {
        play.caster("lia", "sorcerer", 1, "alarm", "").add("bo", 1, "conditions:[{name:'invisible'}]");
        play.casts("lia", "alarm", "").does("lia", "completeSpell", "words:'anyone enters'");
        play.gm("tripTrigger", "effect:1,creature:'bo',sense:'sight'")
                .gm("tripTrigger", "effect:1,creature:'bo',sense:'hearing',stealthy:true", 17);
        assertThat(play.log()).doesNotContain("sets off");
        assertThat(play.gm("tripTrigger", "effect:1,creature:'bo',sense:'hearing'")
                        .log())
                .contains("Bo sets off Alarm");
    }

    @Test
    void anIllusoryObjectOfRankFiveNeverRunsOut() {
        play.caster("lia", "sorcerer", 9, "illusory-object/rank:5", "").casts("lia", "illusory-object", "rank:5");
        assertThat(play.waits(600).effects()).containsExactly("Illusory Object");
    }

    @Test
    void anyMagicalDarknessPutsOutAMundaneLightUntilItEnds() {
        play.caster("lia", "sorcerer", 3, "darkness", "")
                .gm("addLight", "name:'Torch'")
                .casts("lia", "darkness", "");
        assertThat(play.cannotCast("lia", "darkness", "effect:1")).isEqualTo("bad-target");
        assertThat(play.gm("placeLight", "effect:1,darkness:2")
                        .part("effects")
                        .at("/0/dark")
                        .asBoolean())
                .isTrue();
        assertThat(play.waits(1).part("effects").findValuesAsText("dark")).containsExactly("false");
    }

    @Test
    void theGmSaysWhetherADisbelievedImageStillConceals() {
        play.caster("lia", "sorcerer", 1, "illusory-object", "")
                .add("bo", 1, "")
                .add("cy", 1, "")
                .casts("lia", "illusory-object", "");
        play.does("bo", "disbelieve", "effect:1", 14).gm("ruleYes", "question:1");
        assertThat(play.part("effects").at("/0/concealsFrom/0").asText()).isEqualTo("bo");
        assertThat(play.does("cy", "disbelieve", "effect:1", 14).questions()).containsExactly("concealment");
        assertThat(play.waits(10).questions()).isEmpty();
    }

    @Test
    void aimingAtTheConcealedTakesAFlatCheckButAnAreaDoesNot() {
        play.caster("lia", "sorcerer", 5, "fear sleep", "")
                .foe("Ogre", 1)
                .gm("addCondition", "character:'Ogre',condition:'concealed'");
        assertThat(play.casts("lia", "fear", "targets:['Ogre']", 4).conditions("Ogre"))
                .containsExactly("concealed");
        assertThat(play.casts("lia", "fear", "targets:['Ogre']", 5, 15).conditions("Ogre"))
                .contains("frightened 2");
        assertThat(play.casts("lia", "sleep", "targets:['Ogre']", 15).conditions("Ogre"))
                .contains("unconscious");
    }

    @Test
    void aTargetThatStopsBeingValidIsPutToTheGmOnce() {
        play.spell("Ward", 1, "targets:{willing:true},duration:{seconds:600}")
                .caster("lia", "sorcerer", 1, "ward", "")
                .add("bo", 1, "")
                .add("cy", 1, "")
                .casts("lia", "ward", "targets:['bo','cy']");
        assertThat(play.does("bo", "setWilling", "willing:false").questions()).containsExactly("invalidTarget");
        assertThat(play.does("bo", "setWilling", "willing:true").questions()).isEmpty();
        play.does("bo", "setWilling", "willing:false")
                .gm("ruleNo", "question:1")
                .gm("addCondition", "character:'cy',condition:'dead'");
        assertThat(play.gm("ruleYes", "question:1").questions()).isEmpty();
        assertThat(play.game().scene().existing(1).targets()).containsExactly("bo");
    }

    @Test
    void aSubtleSpellDoesNotGiveItsCasterAway() {
        play.add("lia", 1, "")
                .foe("Mage", 5)
                .gm("creatureCasts", "creature:'Mage',spell:'invisibility',targets:['lia']");
        assertThat(play.part(play.table.seatOf("lia"), "effects").toString())
                .contains("An unknown spell")
                .doesNotContain("Mage");
    }

    @ParameterizedTest
    @CsvSource({"fortune,true", "misfortune,false"})
    void luckRollsTheNextCheckTwice(String luck, boolean seesThrough) {
        play.caster("lia", "sorcerer", 1, "illusory-object", "")
                .add("bo", 1, "conditions:[{name:'" + luck + "'}]")
                .casts("lia", "illusory-object", "");
        assertThat(play.does("bo", "disbelieve", "effect:1", 13, 14).log().contains("sees through"))
                .isEqualTo(seesThrough);
        assertThat(play.conditions("bo")).isEmpty();
    }
}
