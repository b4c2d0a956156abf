package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** There is no map, so the table says who is where, and the rules follow. */
class DistanceTest {
    private final Play2e play = Play2e.points().spell("Gust", 1, "");

    private Play2e odaLeadsAService(String spells) {
        return play.caster("oda", "cleric", 12, spells, "feats:['leadService','counterspell']")
                .does("oda", "leadService", "faithful:10,congregation:'the village'")
                .gm("ruleYes", "question:1");
    }

    private Play2e boAidsLia() {
        return play.caster("lia", "wizard", 3, "gust", "")
                .caster("bo", "wizard", 9, "gust", "")
                .casts("lia", "gust", "points:2,open:true")
                .does("bo", "aidSpell", "caster:'lia',points:2");
    }

    @Test
    void anAllyOutOfReachCanNeitherAidNorRaiseTheLimit() {
        boAidsLia().gm("placeAlly", "caster:'lia',ally:'bo',inReach:false");
        assertThat(play.refused("aidSpell", "actor:'bo',caster:'lia',points:1")).isEqualTo("out-of-reach");
        assertThat(play.refused("channelBond", "actor:'bo',caster:'lia'")).isEqualTo("out-of-reach");
        assertThat(play.does("lia", "completeSpell", "").lastRank()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"true,0", "false,2"})
    void theGmCanStillSaySoWhileTheAllyDecides(boolean inReach, int rank) {
        boAidsLia().does("lia", "completeSpell", "").gm("placeAlly", "caster:'lia',ally:'bo',inReach:" + inReach);
        assertThat(play.lastRank()).isEqualTo(rank);
    }

    @Test
    void channelBondNeedsTheBondInReachAndEfficiencyWithinThirtyFeet() {
        play.caster("lia", "wizard", 5, "gust/favored:true", "feats:['specialist']")
                .gm("placeBond", "character:'lia',distance:'far'");
        assertThat(play.cannotCast("lia", "gust", "efficient:true")).isEqualTo("out-of-reach");
        play.gm("placeBond", "character:'lia',distance:'near'").casts("lia", "gust", "efficient:true,open:true");
        assertThat(play.refused("channelBond", "actor:'lia'")).isEqualTo("out-of-reach");
        play.gm("placeBond", "character:'lia',distance:'inReach'").does("lia", "channelBond", "");
        assertThat(play.part("manifestation/lia").path("points").asInt()).isEqualTo(3);
    }

    @Test
    void aSitesPointsGoFirstOnTheSiteAndNeverOffIt() {
        assertThat(odaLeadsAService("gust").casts("oda", "gust", "points:2").reserve("oda", "site"))
                .isEqualTo(10);
        play.does("oda", "visitSite", "present:false").casts("oda", "gust", "points:2");
        assertThat(play.reserve("oda", "personal")).isEqualTo(16);
        assertThat(play.cannotCast("oda", "gust", "from:{site:1}")).isEqualTo("no-points");
        play.does("oda", "visitSite", "present:true")
                .casts("oda", "gust", "points:0")
                .does("oda", "holdSpell", "points:3");
        assertThat(play.reserve("oda", "site")).isEqualTo(7);
    }

    @Test
    void theyPayForACounterspell() {
        odaLeadsAService("gust")
                .has("oda", "personal", 0)
                .foe("Mage", 5)
                .gm("creatureCasts", "creature:'Mage',spell:'gust',rank:3");
        assertThat(play.does("oda", "counterspell", "", 10).reserve("oda", "site"))
                .isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource({"true,18", "false,16"})
    void andToKeepASpellUpAsTheyLapse(boolean present, int personal) {
        odaLeadsAService("mystic-armor")
                .casts("oda", "mystic-armor", "points:2")
                .does("oda", "visitSite", "present:" + present)
                .gm("rest", "")
                .does("oda", "prepareSpells", "extend:[1]");
        assertThat(play.reserve("oda", "personal")).isEqualTo(personal);
    }
}
