package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TransformationTest {
    private final Play2e play = Play2e.points().foe("Ogre", 1);

    @Test
    void aBattleFormStrikesWithItsOwnNumbersAndNoItemBonus() {
        play.caster(
                        "lia",
                        "sorcerer",
                        3,
                        "animal-form",
                        "modifiers:[{source:'rune',type:'item',value:3,appliesTo:'attacks'},{source:'song',type:'status',value:1,appliesTo:'attacks'}]")
                .casts("lia", "animal-form", "")
                .gm("startEncounter", "order:['lia']");
        assertThat(play.does("lia", "strike", "effect:1,target:'Ogre'", 10, 3, 4)
                        .damage("Ogre"))
                .isEqualTo(8);
        assertThat(play.does("lia", "strike", "effect:1,strike:'Claw',target:'Ogre'", 14, 2)
                        .damage("Ogre"))
                .isEqualTo(11);
        assertThat(play.does("lia", "strike", "effect:1,target:'Ogre'", 19).damage("Ogre"))
                .isEqualTo(11);
        assertThat(play.log()).contains("Lia Strikes Ogre with Jaws, which is magical");
        assertThat(play.refused("strike", "actor:'lia',effect:1")).isEqualTo("no-actions");
    }

    @Test
    void aMorphsStrikeIsTrainedAndUsesStrength() {
        play.spell("Talons", 1, "traits:['morph'],duration:{seconds:60},form:{strikes:[{name:'Talon',formula:'1d6'}]}")
                .add(
                        "lia",
                        5,
                        "attributes:{strength:3},casting:[{name:'Gift',kind:'innate',tradition:'primal',spells:[{spell:'talons'}]}]")
                .casts("lia", "talons", "");
        assertThat(play.does("lia", "strike", "effect:1,target:'Ogre'", 9).damage("Ogre"))
                .isZero();
        assertThat(play.does("lia", "strike", "effect:1,target:'Ogre'", 20, 4).damage("Ogre"))
                .isEqualTo(14);
    }

    @Test
    void inABattleFormGearStillWardsButCannotBeActivated() {
        play.spell("Gust", 1, "")
                .caster("bo", "wizard", 1, "gust", "")
                .caster(
                        "lia",
                        "wizard",
                        12,
                        "animal-form",
                        "feats:['objectChannel'],items:[{name:'wand',kind:'wand',rank:1}],modifiers:[{source:'cloak',type:'item',value:2,appliesTo:'saves'}]")
                .casts("lia", "animal-form", "")
                .casts("bo", "gust", "points:0");
        assertThat(play.part("caster/lia").at("/skills/reflex").asInt()).isEqualTo(16);
        assertThat(play.refused("objectChannel", "actor:'lia',caster:'bo',item:'wand'"))
                .isEqualTo("cannot-act");
        assertThat(play.refused("channelBond", "actor:'lia',caster:'bo'")).isEqualTo("cannot-act");
    }

    @Test
    void aFormIsGenericAndIsDisruptedWithNoRoomToGrow() {
        play.caster("lia", "sorcerer", 3, "animal-form", "").add("bo", 1, "");
        assertThat(play.cannotCast("lia", "animal-form", "words:' bo'")).isEqualTo("bad-target");
        assertThat(play.casts("lia", "animal-form", "words:'bear'")
                        .gm("disruptEffect", "effect:1")
                        .effects())
                .isEmpty();
    }
}
