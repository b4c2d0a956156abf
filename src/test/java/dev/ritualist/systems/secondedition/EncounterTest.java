package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.table.Seat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncounterTest {
    private final Play2e play = Play2e.slots();

    private Play2e fight(String spells, String sheet) {
        return play.caster("lia", "sorcerer", 7, spells, sheet)
                .foe("Ogre", 1)
                .gm("startEncounter", "order:['lia','Ogre']");
    }

    @ParameterizedTest
    @CsvSource({"19,0", "9,13", "10,27", "9,54"})
    void aBasicSaveTakesNoneHalfFullOrDouble(int die, int damage) {
        int total = damage == 0 ? 30 : damage == 13 ? 20 : damage == 27 ? 11 : 10;
        play.spell("Blast", 1, "targets:{},defense:'reflex',basic:true,damage:[{formula:'27'}]");
        play.add(
                "lia",
                1,
                "casting:[{name:'Class',kind:'spontaneous',tradition:'arcane',spellDc:20,spells:[{spell:'blast'}]}]");
        play.add("bo", 1, "hp:{max:99},skills:{reflex:{bonus:" + (total - die) + "}}")
                .casts("lia", "blast", "targets:['bo']", die);
        assertThat(play.damage("bo")).isEqualTo(damage);
    }

    @Test
    void spellAttacksTakeTheMultipleAttackPenaltyAndATurnHasThreeActions() {
        play.spell("Ray", 1, "traits:['cantrip'],actions:1,targets:{most:1},defense:'ac',damage:[{formula:'5'}]");
        fight("ray", "")
                .casts("lia", "ray", "targets:['Ogre']", 17)
                .casts("lia", "ray", "targets:['Ogre']", 12)
                .casts("lia", "ray", "targets:['Ogre']", 16);
        assertThat(play.damage("Ogre")).isEqualTo(10 + 5);
        assertThat(play.cannotCast("lia", "ray", "")).isEqualTo("no-actions");
    }

    @Test
    void roundsRunOutAtTheStartOfTheCastersTurnEvenIfTheyAreDead() {
        play.spell("Fog", 1, "range:'9 feet',duration:{seconds:18}")
                .caster("lia", "sorcerer", 1, "fog", "")
                .foe("Ogre", 1)
                .foe("Imp", 1);
        play.gm("startEncounter", "order:['Ogre','lia','Imp']")
                .endsTurns(1)
                .casts("lia", "fog", "")
                .endsTurns(2);
        play.gm("addCondition", "character:'lia',condition:'dead'").endsTurns(4);
        assertThat(play.part("encounter").path("round").asInt()).isEqualTo(4);
        assertThat(play.effects()).containsExactly("Fog");
        assertThat(play.endsTurns(1).effects()).isEmpty();
    }

    @Test
    void aSustainedSpellEndsWithTheCastersNextTurnUnlessSustained() {
        play.spell("Hum", 1, "duration:{sustained:true}");
        fight("hum", "")
                .casts("lia", "hum", "")
                .endsTurns(2)
                .does("lia", "sustain", "effect:1")
                .endsTurns(2);
        assertThat(play.effects()).containsExactly("Hum");
        assertThat(play.table.choices(Seat.GM))
                .noneMatch(choice -> choice.label().equals("Move on"));
        assertThat(play.endsTurns(1).effects()).isEmpty();
    }

    @Test
    void anEncounterDisruptsALongCastAndItsSlotIsLost() {
        play.caster("lia", "sorcerer", 1, "alarm", "").casts("lia", "alarm", "");
        assertThat(play.actions("lia")).containsExactly("completeSpell", "abandonSpell");
        play.gm("startEncounter", "order:['lia']");
        assertThat(play.log()).contains("Alarm is disrupted");
        assertThat(play.part("caster/lia").at("/sources/0/slots/0/current").asInt())
                .isEqualTo(2);
        assertThat(play.cannotCast("lia", "alarm", "")).isEqualTo("in-encounter");
    }

    @Test
    void aSpellshapeIsWastedByAnythingButACast() {
        fight("invisibility", "feats:['reachSpell']")
                .does("lia", "spellshape", "feat:'reachSpell'")
                .does("lia", "takeAction", "actions:0");
        assertThat(play.log()).contains("Reach Spell is wasted");
        play.endsTurns(2)
                .does("lia", "spellshape", "feat:'reachSpell'")
                .casts("lia", "invisibility", "targets:['lia']");
        assertThat(play.log()).contains("its range is 30 feet");
    }

    @Test
    void aSubtleSpellNeedsNoSpeechAndHostilityEndsInvisibility() {
        fight("invisibility fear", "conditions:[{name:'silenced'}]")
                .casts("lia", "invisibility", "targets:['lia']")
                .endsTurns(2);
        assertThat(play.cannotCast("lia", "fear", "")).isEqualTo("cannot-act");
        assertThat(play.conditions("lia")).contains("invisible");
        assertThat(play.does("lia", "takeAction", "actions:1,attack:true").effects())
                .isEmpty();
    }

    @Test
    void aSummonThatCastsAtItsSummoningRankEndsItself() {
        fight("summon-animal/rank:3", "")
                .casts("lia", "summon-animal", "words:'Wolf'")
                .does("lia", "creatureCasts", "creature:'Wolf',spell:'fear',rank:2");
        assertThat(play.lastRank()).isEqualTo(2);
        assertThat(play.refused("creatureCasts", "creature:'Wolf',spell:'fear'"))
                .isEqualTo("no-actions");
        play.endsTurns(2)
                .does("lia", "sustain", "effect:1")
                .does("lia", "creatureCasts", "creature:'Wolf',spell:'fear',rank:3");
        assertThat(play.effects()).isEmpty();
        assertThat(play.game().party()).doesNotContainKey("Wolf");
    }

    @Test
    void aFifthMinionIsRefusedAndASummonIsBanishedAtZeroHp() {
        play.caster("lia", "sorcerer", 7, "summon-animal", "");
        IntStream.range(0, 4).forEach(cast -> play.casts("lia", "summon-animal", "words:'Rat'"));
        assertThat(play.cannotCast("lia", "summon-animal", "")).isEqualTo("too-many-minions");
        assertThat(play.gm("dealDamage", "character:'Rat 2',amount:99").effects())
                .hasSize(3);
    }

    @Test
    void aSummonWithNoNameIsNamedForItsSpell() {
        assertThat(play.caster("lia", "sorcerer", 1, "summon-animal", "")
                        .casts("lia", "summon-animal", "")
                        .log())
                .contains("Animal is summoned")
                .doesNotContain("Summon Animal is summoned");
    }
}
