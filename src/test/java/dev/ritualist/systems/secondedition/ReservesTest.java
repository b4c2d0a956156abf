package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spell points: the reserves, and the ways to refill them. */
class ReservesTest {
    private final Play2e play = Play2e.points().spell("Gust", 1, "");

    private List<Integer> blood() {
        return List.of(play.reserve("tam", "bloodline"), play.reserve("tam", "personal"));
    }

    private Play2e sorcerer(int level, int bloodline, int personal) {
        return play.caster(
                        "tam",
                        "sorcerer",
                        level,
                        "gust",
                        "feats:['bloodlineRelease','heatedBlood','counterspell','devourMagic']")
                .has("tam", "bloodline", bloodline)
                .has("tam", "personal", personal);
    }

    @Test
    void theBloodlineRefillsAndOverflowsAndTwoShortWaitsMakeALongOne() {
        sorcerer(5, 2, 4).waits(5).waits(5);
        assertThat(blood()).containsExactly(3, 5);
        play.waits(20);
        assertThat(blood()).containsExactly(3, 8);
        assertThat(play.cannotCast("tam", "gust", "from:{bloodline:1}")).isEqualTo("no-points");
    }

    @Test
    void bloodlineReleaseDrainsUntilAfterTheNextPreparations() {
        sorcerer(7, 3, 0).does("tam", "bloodlineRelease", "");
        assertThat(blood()).containsExactly(5, 2);
        assertThat(play.does("tam", "rest", "").conditions("tam")).containsExactly("drained 1 (bloodline release)");
        assertThat(play.does("tam", "prepareSpells", "").does("tam", "rest", "").conditions("tam"))
                .isEmpty();
        assertThat(play.gm("addCondition", "character:'tam',condition:'drained 4'")
                        .refused("bloodlineRelease", "actor:'tam'"))
                .isEqualTo("cannot-act");
    }

    @Test
    void heatedBloodGivesAPointARoundForTenRounds() {
        sorcerer(8, 0, 0)
                .foe("Ogre", 1)
                .gm("startEncounter", "order:['tam']")
                .does("tam", "heatedBlood", "")
                .endsTurns(24);
        assertThat(blood()).containsExactly(6, 4);
    }

    @ParameterizedTest
    @CsvSource({"points,3,10", "hp,0,5"})
    void aCounteredSpellCanBeDevoured(String meal, int points, int damage) {
        sorcerer(8, 0, 4)
                .foe("Mage", 9)
                .gm("dealDamage", "character:'tam',amount:10")
                .gm("creatureCasts", "creature:'Mage',spell:'gust',rank:5");
        play.does("tam", "counterspell", "devour:'" + meal + "'", 10);
        assertThat(blood()).containsExactly(points, 0);
        assertThat(play.damage("tam")).isEqualTo(damage);
        assertThat(play.lastRank()).isZero();
    }

    @Test
    void prayerIsCappedByCharismaAndTheFontPaysOnlyForItsSpell() {
        play.caster("oda", "cleric", 6, "gust", "")
                .has("oda", "personal", 2)
                .has("oda", "font", 0)
                .does("oda", "pray", "followers:5");
        assertThat(List.of(play.reserve("oda", "personal"), play.reserve("oda", "font")))
                .containsExactly(6, 1);
        assertThat(play.cannotCast("oda", "gust", "from:{font:1}")).isEqualTo("no-points");
        assertThat(play.casts("oda", "heal", "", 4).reserve("oda", "font")).isZero();
    }

    @Test
    void aHolyDeedAndAServiceWaitOnTheGmAndComeOnceADay() {
        play.caster("oda", "cleric", 12, "gust", "feats:['holyDeed','leadService']")
                .has("oda", "personal", 0)
                .has("oda", "font", 0);
        play.does("oda", "holyDeed", "font:2").gm("ruleYes", "question:1");
        assertThat(List.of(play.reserve("oda", "personal"), play.reserve("oda", "font")))
                .containsExactly(4, 2);
        assertThat(play.refused("holyDeed", "actor:'oda'")).isEqualTo("not-ready");
        play.does("oda", "leadService", "faithful:10,congregation:'the village'")
                .gm("ruleYes", "question:1")
                .casts("oda", "gust", "from:{site:2}");
        assertThat(Stream.of("personal", "font", "site").map(id -> play.reserve("oda", id)))
                .containsExactly(18, 12, 10);
        assertThat(play.does("oda", "rest", "")
                        .does("oda", "prepareSpells", "")
                        .cannotCast("oda", "gust", "from:{site:1}"))
                .isEqualTo("no-points");
    }

    @ParameterizedTest
    @CsvSource({"master,12,8", "master,20,11", "master,11,5", "master,2,3", "trained,2,7"})
    void theRitualOfInvocationGivesTheLargerOfItsTwoAmounts(String tier, int die, int points) {
        play.caster("lia", "wizard", 9, "gust", "skills:{arcana:{proficiency:'master',bonus:18}}")
                .has("lia", "personal", 5);
        assertThat(play.does("lia", "ritualOfInvocation", "tier:'" + tier + "'")
                        .does("lia", "completeSpell", "", die)
                        .reserve("lia", "personal"))
                .isEqualTo(points);
        assertThat(play.game().clock()).isEqualTo(600);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "disruptSpell|character:'lia'",
                "startEncounter|order:['lia']",
                "dealDamage|character:'lia',amount:500",
                "abandonSpell|actor:'lia'"
            })
    void anInterruptedInvocationGivesNothing(String action, String fields) {
        play.caster("lia", "wizard", 9, "gust", "").has("lia", "personal", 5).does("lia", "ritualOfInvocation", "");
        assertThat(play.cannotCast("lia", "gust", "")).isEqualTo("busy");
        assertThat(play.waits(9).gm(action, fields).refused("completeSpell", "actor:'lia'"))
                .isEqualTo("not-now");
        assertThat(play.reserve("lia", "personal")).isEqualTo(5);
    }

    @Test
    void theGmCanWithholdAChantsPoints() {
        play.caster("oda", "cleric", 5, "gust", "feats:['chant']")
                .casts("oda", "gust", "points:0")
                .does("oda", "chant", "");
        assertThat(play.has("oda", "spell", 0).refused("completeSpell", "actor:'oda'"))
                .isEqualTo("no-points");
    }

    @Test
    void anArcaneVesselIsDrawnOnFirstAndRefills() {
        play.caster("lia", "wizard", 5, "gust", "feats:['arcaneVessel']").casts("lia", "gust", "points:3");
        assertThat(play.waits(20).reserve("lia", "vessel")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"reachSpell,5", "expandedCasting,6"})
    void anArchetypesReserveFollowsItsHighestSlot(String feat, int points) {
        play.add(
                "bo",
                8,
                "feats:['" + feat
                        + "'],casting:[{name:'Bard',kind:'spontaneous',casterClass:'archetype',tradition:'occult',slots:[2,1,1,1]}]");
        assertThat(play.reserve("bo", "archetype-bard")).isEqualTo(points);
    }

    private Play2e service(String cleric) {
        return play.does(cleric, "leadService", "faithful:10,congregation:'the village'")
                .gm("ruleYes", "question:1");
    }

    @Test
    void theFaithfulCountAgainAfterARestAndNotAfterPreparations() {
        play.caster("oda", "cleric", 12, "gust", "feats:['leadService']")
                .caster("ren", "cleric", 12, "gust", "feats:['leadService']");
        play.gm("rest", "");
        service("oda").does("oda", "prepareSpells", "");
        assertThat(play.refused("leadService", "actor:'ren',faithful:10,congregation:'The Village'"))
                .isEqualTo("not-ready");
        play.gm("rest", "");
        assertThat(service("ren").reserve("ren", "site")).isEqualTo(12);
    }
}
