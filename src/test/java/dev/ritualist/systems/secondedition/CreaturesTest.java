package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Quick targets and minions keep to the rules that characters do. */
class CreaturesTest {
    private final Play2e play = Play2e.slots();

    private Play2e mageCasts(String spell, String fields, int... dice) {
        return play.gm("creatureCasts", "creature:'Mage',spell:'" + spell + "'" + fields, dice);
    }

    private String mageCannot(String spell, String fields) {
        return play.refused("creatureCasts", "creature:'Mage',spell:'" + spell + "'" + fields);
    }

    private Play2e liaHasAWolf() {
        return play.add("lia", 5, "money:30").gm("addTarget", "name:'Wolf',level:3,master:'lia'");
    }

    @Test
    void aFoeSpendsItsSlotsFromTheLowestUntilTheNextRest() {
        play.spell("Gust", 1, "").gm("addTarget", "name:'Mage',level:3,slots:1");
        mageCasts("gust", "");
        assertThat(play.part("target/Mage").path("slots").findValuesAsText("current"))
                .containsExactly("0", "1");
        mageCasts("gust", "");
        assertThat(mageCannot("gust", "")).isEqualTo("no-slot");
        mageCasts("gust", ",innate:true");
        mageCasts("shield", "").gm("rest", "");
        assertThat(play.part("target/Mage").path("slots").findValuesAsText("current"))
                .containsExactly("1", "1");
    }

    @Test
    void aFoeHasAFullCastersSlotsUnlessToldAndPlayersDoNotSeeThem() {
        play.add("lia", 1, "").foe("Mage", 5);
        assertThat(play.part("target/Mage").path("slots").findValuesAsText("max"))
                .containsExactly("3", "3", "2");
        assertThat(play.part(play.table.seatOf("lia"), "target/Mage").has("slots"))
                .isFalse();
        assertThat(mageCannot("fear", ",rank:4")).isEqualTo("no-slot");
    }

    @Test
    void aMinionsCostAndLocusAreItsMasters() {
        liaHasAWolf()
                .spell("Toll", 1, "cost:{base:20}")
                .spell("Ring", 1, "locus:'bell'")
                .foe("Mage", 5);
        assertThat(play.does("lia", "creatureCasts", "creature:'Wolf',spell:'toll'")
                        .game()
                        .member("lia")
                        .money())
                .isEqualTo(10);
        assertThat(play.refused("creatureCasts", "creature:'Wolf',spell:'toll'"))
                .isEqualTo("cannot-pay");
        assertThat(play.refused("creatureCasts", "creature:'Wolf',spell:'ring'"))
                .isEqualTo("no-access");
        assertThat(mageCasts("toll", "").log()).contains("Mage gives up 20 gold pieces");
    }

    @Test
    void aFoesLongCastTakesItsTimeAndAllowsNothingElse() {
        play.add("lia", 1, "").foe("Mage", 5);
        assertThat(mageCasts("alarm", "").effects()).isEmpty();
        String seat = play.table.seatOf("lia");
        assertThat(play.table.log(seat) + play.part(seat, "target/Mage").toString())
                .doesNotContain("Alarm");
        assertThat(mageCannot("shield", "")).isEqualTo("busy");
        assertThat(mageCasts("alarm", "").effects()).containsExactly("Alarm");
        assertThat(play.game().clock()).isEqualTo(600);
    }

    @Test
    void anEncounterDisruptsAFoesLongCastAndItsSlotIsLost() {
        play.foe("Mage", 1);
        mageCasts("alarm", "").gm("startEncounter", "order:['Mage']");
        assertThat(play.game().scene().open()).isEmpty();
        assertThat(play.part("target/Mage").at("/slots/0/current").asInt()).isEqualTo(1);
        assertThat(mageCannot("alarm", "")).isEqualTo("in-encounter");
    }

    @Test
    void aFoeHasOneReactionAndAMinionHasNone() {
        liaHasAWolf().foe("Mage", 5).gm("startEncounter", "order:['lia','Mage']");
        mageCasts("gentle-landing", "");
        assertThat(mageCannot("gentle-landing", "")).isEqualTo("no-reaction");
        assertThat(play.refused("creatureCasts", "creature:'Wolf',spell:'gentle-landing'"))
                .isEqualTo("no-reaction");
    }

    @Test
    void aFoeSustainsItsSummonAndADisruptedSustainEndsIt() {
        play.foe("Mage", 5).gm("startEncounter", "order:['Mage']");
        mageCasts("summon-animal", "").endsTurns(1).gm("sustain", "effect:1");
        assertThat(play.part("encounter").path("actions").asInt()).isEqualTo(2);
        assertThat(play.part("target/Animal").path("actions").asInt()).isEqualTo(2);
        assertThat(play.endsTurns(1).effects()).containsExactly("Summon Animal");
        assertThat(play.gm("disruptEffect", "effect:1").game().party()).containsOnlyKeys("Mage");
    }

    @Test
    void aDisruptedCastWastesItsSlotCostAndActions() {
        play.spell("Toll", 1, "cost:{base:20},duration:{seconds:60}")
                .caster("lia", "sorcerer", 1, "toll", "money:30")
                .gm("startEncounter", "order:['lia']");
        assertThat(play.casts("lia", "toll", "disrupted:true").effects()).isEmpty();
        assertThat(play.game().member("lia").money()).isEqualTo(10);
        assertThat(play.part("caster/lia").at("/sources/0/slots/0/current").asInt())
                .isEqualTo(2);
        assertThat(play.part("encounter").path("actions").asInt()).isEqualTo(1);
    }

    @Test
    void aMinionActsOnceCommandedAndItsSpellsRunOnItsMastersTurn() {
        liaHasAWolf()
                .foe("Mage", 1)
                .gm("startEncounter", "order:['Mage','lia']")
                .endsTurns(1);
        assertThat(play.refused("creatureCasts", "creature:'Wolf',spell:'shield'"))
                .isEqualTo("no-actions");
        play.gm("addCondition", "character:'Wolf',condition:'slowed 1'").does("lia", "commandMinion", "minion:'Wolf'");
        play.does("lia", "creatureCasts", "creature:'Wolf',spell:'shield'");
        assertThat(play.refused("creatureCasts", "creature:'Wolf',spell:'shield'"))
                .isEqualTo("no-actions");
        assertThat(play.endsTurns(1).effects()).containsExactly("Shield");
        assertThat(play.endsTurns(1).effects()).isEmpty();
    }

    @Test
    void aMinionLeftBehindForAMinuteIsPutToTheGm() {
        assertThat(liaHasAWolf().waits(60).questions()).isEmpty();
        play.does("lia", "leaveMinion", "minion:'Wolf'").gm("passTime", "seconds:59");
        assertThat(play.questions()).isEmpty();
        assertThat(play.gm("passTime", "seconds:1").questions()).containsExactly("leftAlone");
        assertThat(play.gm("ruleNo", "question:1").waits(10).questions()).isEmpty();
        play.does("lia", "leaveMinion", "minion:'Wolf',rejoin:true")
                .gm("addCondition", "character:'lia',condition:'unconscious'");
        assertThat(play.waits(1).gm("ruleYes", "question:1").game().scene().minionsOf("lia"))
                .isEmpty();
        assertThat(play.game().foes()).hasSize(1);
    }

    @Test
    void tenRoundsWithNoCommandLeaveAMinionAloneAndACommandWinsItBack() {
        liaHasAWolf()
                .foe("Mage", 1)
                .gm("startEncounter", "order:['lia','Mage']")
                .does("lia", "commandMinion", "minion:'Wolf'");
        assertThat(play.endsTurns(19).questions()).isEmpty();
        assertThat(play.endsTurns(1).questions()).containsExactly("leftAlone");
        assertThat(play.does("lia", "commandMinion", "minion:'Wolf'").questions())
                .isEmpty();
    }

    @Test
    void aSummonMakesNoValuablesAndWhatItSpawnedRevertsWithIt() {
        play.spell("Gild", 1, "traits:['valuable']")
                .caster("lia", "sorcerer", 5, "summon-animal/rank:3", "")
                .casts("lia", "summon-animal", "words:'Shade'");
        assertThat(play.refused("creatureCasts", "creature:'Shade',spell:'gild'"))
                .isEqualTo("no-access");
        assertThat(play.refused("addTarget", "name:'Spawn',level:1,spawnedBy:'lia'"))
                .isEqualTo("bad-target");
        play.gm("addTarget", "name:'Spawn',level:1,spawnedBy:'Shade'")
                .gm("addTarget", "name:'Thrall',level:1,spawnedBy:'Shade'");
        assertThat(play.waits(1).questions()).containsExactly("spawn", "spawn");
        assertThat(play.gm("ruleYes", "question:1")
                        .gm("ruleNo", "question:2")
                        .game()
                        .party())
                .containsOnlyKeys("lia", "Thrall");
    }

    @Test
    void whatWasOnAFallenFoeAloneIsClearedAwayWithIt() {
        play.caster("lia", "sorcerer", 5, "sleep", "")
                .foe("Ogre", 1)
                .gm("startEncounter", "order:['lia']")
                .casts("lia", "sleep", "targets:['Ogre']", 15);
        assertThat(play.gm("dealDamage", "character:'Ogre',amount:500")
                        .gm("endEncounter", "")
                        .effects())
                .isEmpty();
    }
}
