package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spell points: filling, holding, completing and aiding a spell. */
class ManifestationTest {
    private final Play2e play = Play2e.points().spell("Gust", 1, "").spell("Storm", 3, "");

    private Play2e wizard(int level, String sheet) {
        return play.caster("lia", "wizard", level, "storm/favored:true gust", sheet);
    }

    private Play2e fight() {
        return play.foe("Ogre", 1).gm("startEncounter", "order:['lia']");
    }

    @Test
    void aSpellCostsItsRankAndIsHeightenedByItsPoints() {
        assertThat(wizard(5, "").cannotCast("lia", "storm", "points:4")).isEqualTo("too-many-points");
        assertThat(play.casts("lia", "storm", "points:3").reserve("lia", "personal"))
                .isEqualTo(5);
        assertThat(play.casts("lia", "gust", "points:3").lastRank()).isEqualTo(3);
        assertThat(play.reserve("lia", "personal")).isEqualTo(2);
    }

    @Test
    void aSpellThatIsNotHeldIsAbandonedWithTheTurn() {
        wizard(5, "");
        fight().casts("lia", "storm", "points:1").endsTurns(1);
        assertThat(play.game().scene().open()).isEmpty();
        assertThat(play.reserve("lia", "personal")).isEqualTo(7);
    }

    @Test
    void aHeldSpellFillsOverSeveralTurns() {
        wizard(5, "");
        fight().casts("lia", "storm", "points:1")
                .does("lia", "holdSpell", "points:1")
                .endsTurns(2);
        assertThat(play.cannotCast("lia", "gust", "")).isEqualTo("busy");
        assertThat(play.refused("completeSpell", "actor:'lia'")).isEqualTo("no-points");
        play.does("lia", "channelBond", "").does("lia", "completeSpell", "");
        assertThat(List.of(play.lastRank(), play.reserve("lia", "personal"))).containsExactly(3, 6);
    }

    @Test
    void schoolEfficiencyAddsAStepOnceInTenMinutes() {
        wizard(5, "feats:['specialist']").casts("lia", "storm", "points:1,efficient:true");
        assertThat(List.of(play.lastRank(), play.reserve("lia", "personal"))).containsExactly(3, 7);
        assertThat(play.waits(9).cannotCast("lia", "storm", "points:1,efficient:true"))
                .isEqualTo("not-ready");
    }

    @ParameterizedTest
    @CsvSource({"5,3", "3,2", "1,0"})
    void recyclingGivesAStepButFewerThanTheLastSpellUsed(int used, int recycled) {
        wizard(9, "")
                .casts("lia", "gust", "points:" + used)
                .does("lia", "recycleEnergy", "")
                .casts("lia", "gust", "points:1");
        assertThat(play.lastRank()).isEqualTo(1 + recycled);
    }

    @Test
    void fastAndEffortlessChannelLeaveRoomForAnotherSpell() {
        wizard(8, "feats:['fastChannel','effortlessChannel']");
        fight().casts("lia", "storm", "points:0")
                .does("lia", "channelBond", "")
                .endsTurns(2)
                .does("lia", "channelBond", "")
                .casts("lia", "gust", "");
        assertThat(play.endsTurns(1).part("manifestation/lia").path("points").asInt())
                .isEqualTo(2);
    }

    @Test
    void objectChannelDrainsAStaffBurnsAScrollAndCanBreakAWand() {
        wizard(
                12,
                "feats:['objectChannel'],items:[{name:'staff',kind:'staff',charges:4},{name:'scroll',kind:'scroll',rank:4},{name:'wand',kind:'wand',rank:1,used:true}]");
        assertThat(play.casts("lia", "storm", "points:0")
                        .refused("objectChannel", "actor:'lia',item:'staff',charges:1"))
                .isEqualTo("no-need");
        assertThat(play.does("lia", "objectChannel", "item:'staff',charges:3")
                        .part("manifestation/lia")
                        .path("points")
                        .asInt())
                .isEqualTo(2);
        assertThat(play.does("lia", "objectChannel", "item:'scroll'")
                        .part("manifestation/lia")
                        .path("points")
                        .asInt())
                .isEqualTo(6);
        play.does("lia", "objectChannel", "item:'wand'", 10).does("lia", "completeSpell", "");
        assertThat(play.lastRank()).isEqualTo(6);
        assertThat(play.game().member("lia").items())
                .map(item -> item.name() + item.charges() + item.broken())
                .containsExactly("staff1false", "wand0true");
    }

    private Play2e aided() {
        wizard(3, "")
                .caster("ari", "sorcerer", 9, "gust", "")
                .casts("lia", "gust", "points:2,open:true")
                .does("lia", "holdSpell", "");
        assertThat(play.refused("aidSpell", "actor:'ari',caster:'lia',points:4"))
                .isEqualTo("too-many-points");
        return play.does("ari", "aidSpell", "caster:'lia',points:3").does("lia", "completeSpell", "");
    }

    @ParameterizedTest
    @CsvSource({"raiseLimit,5", "pass,2"})
    void anAidersReactionRaisesTheLimitToTheirOwn(String answer, int rank) {
        assertThat(aided().actions("ari")).containsExactly("raiseLimit", "pass");
        assertThat(play.does("ari", answer, "").lastRank()).isEqualTo(rank);
    }

    @Test
    void movingOnShutsTheWindowButLeavesTheSpellToItsCaster() {
        assertThat(aided().gm("moveOn", "").lastRank()).isZero();
        assertThat(play.does("lia", "releaseSpell", "").lastRank()).isEqualTo(2);
    }

    @Test
    void onlyReadyAlliesJoinAChantAndEachAddsAPoint() {
        play.caster("oda", "cleric", 5, "storm", "feats:['chant']")
                .add("ari", 1, "")
                .add("bo", 1, "")
                .foe("Ogre", 1);
        play.gm("startEncounter", "order:['oda','ari','bo','Ogre']")
                .casts("oda", "storm", "points:1")
                .does("oda", "holdSpell", "")
                .endsTurns(1);
        play.does("ari", "readyChant", "").endsTurns(3).does("oda", "chant", "");
        assertThat(play.actions("bo")).isEmpty();
        assertThat(play.does("ari", "joinChant", "")
                        .does("oda", "completeSpell", "")
                        .lastRank())
                .isEqualTo(3);
    }
}
