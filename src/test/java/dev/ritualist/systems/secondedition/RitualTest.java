package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.ritual.BeginRitual;
import dev.ritualist.systems.secondedition.ritual.SecondaryCheck;
import dev.ritualist.systems.secondedition.spell.Ritual;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A rank 3 ritual, with DCs 22 and 27. Lia leads at +14, and Ari and Bo follow at +10. */
class RitualTest {
    private static final String BEGIN = "ritual:'ward',primary:'lia',secondaries:['ari','bo']";
    private static final String LIA =
            "skills:{arcana:{bonus:14}},rituals:['ward'],attributes:{intelligence:1,wisdom:4,charisma:2},money:100";

    private static Play2e party(Play2e play, int level, String entries) {
        return play.gm(
                        "addRitual",
                        "ritual:{name:'Ward',rank:3,secondaryCasters:2,primary:{skills:[{skill:'arcana',proficiency:'trained'}]},"
                                + "secondary:[{skills:[{skill:'crafting'}]},{skills:[{skill:'society'}]}]," + entries
                                + "}")
                .add("lia", level, LIA)
                .add("ari", 1, "skills:{crafting:{bonus:10}},money:100")
                .add("bo", 1, "skills:{society:{bonus:10}}");
    }

    private static Play2e party(String entries) {
        return party(Play2e.slots(), 7, entries);
    }

    private static String rolls(Play2e play, int ari, int bo, int lia) {
        play.does("ari", "secondaryCheck", "", ari)
                .does("bo", "secondaryCheck", "", bo)
                .does("lia", "primaryCheck", "", lia);
        return play.part("ritual").at("/outcome/degree").asText();
    }

    @ParameterizedTest
    @CsvSource({
        "12,12,13,false,27,success", "20,20,10,false,26,failure", "20,20,10,true,28,success",
                "11,5,17,false,27,success",
        "11,5,17,true,23,failure", "20,11,15,false,27,success", "2,12,17,false,27,failure", "2,2,20,false,30,failure"
    })
    void secondaryResultsChangeThePrimaryCheck(int ari, int bo, int lia, boolean stack, int total, String degree) {
        Play2e play = party(stack ? new Play2e("pf2e", "secondaryResultsStack") : Play2e.slots(), 7, "seconds:3600")
                .gm("beginRitual", BEGIN);
        assertThat(rolls(play, ari, bo, lia)).isEqualTo(degree);
        assertThat(play.log()).contains("= " + total + " vs DC 27");
    }

    @Test
    void theRankIsAtMostHalfThePrimaryCastersLevel() {
        assertThat(party(Play2e.slots(), 4, "seconds:3600").refused("beginRitual", BEGIN))
                .isEqualTo("rank-too-high");
        Play2e play = party(Play2e.slots(), 5, "seconds:3600");
        assertThat(play.refused("beginRitual", BEGIN + ",rank:4")).isEqualTo("rank-too-high");
        assertThat(play.gm("beginRitual", BEGIN).game().clock()).isEqualTo(3600);
    }

    @Test
    void thePrimaryRollsLastAndNobodyRollsTwiceOrQuits() {
        Play2e play = party("seconds:3600").gm("beginRitual", BEGIN);
        assertThat(play.refused("primaryCheck", "actor:'lia'")).isEqualTo("wrong-phase");
        assertThat(play.refused("secondaryCheck", "actor:'lia'")).isEqualTo("no-access");
        play.does("ari", "secondaryCheck", "", 2);
        assertThat(play.refused("secondaryCheck", "actor:'ari',check:0")).isEqualTo("already-rolled");
        assertThat(play.refused("secondaryCheck", "actor:'ari',check:1")).isEqualTo("already-rolled");
        assertThat(play.actions("ari")).isEmpty();
    }

    @Test
    void eachCheckNeedsItsOwnCasterUnlessTheGmWaivesIt() {
        Play2e play = party("seconds:3600");
        String tooFew = "ritual:'ward',primary:'lia',secondaries:['ari']";
        assertThat(play.refused("beginRitual", tooFew)).isEqualTo("too-few-casters");
        play.gm("waive", "ritual:'ward',requirement:'casters'")
                .gm("beginRitual", tooFew)
                .does("ari", "secondaryCheck", "", 12);
        assertThat(play.part("ritual").path("phase").asText()).isEqualTo("primary");
    }

    @ParameterizedTest
    @CsvSource({"-1,13,20", "4,5,80"})
    void theCostFollowsTheTargetsLevelAndIsSpentWhateverTheRoll(int level, int die, int cost) {
        Play2e play = party("seconds:3600,cost:{base:20,perLevel:true}").gm("beginRitual", BEGIN + ",level:" + level);
        rolls(play, 12, 12, die);
        assertThat(play.game().member("lia").money()).isEqualTo(100 - cost);
    }

    @Test
    void anAbortedRitualCostsNothing() {
        Play2e play = party("seconds:3600,cost:{base:20}")
                .gm("beginRitual", BEGIN)
                .does("ari", "secondaryCheck", "", 2)
                .gm("abortRitual", "");
        assertThat(play.game().member("lia").money()).isEqualTo(100);
        assertThat(play.part("ritual").path("status").asText()).isEqualTo("failed");
    }

    @Test
    void pledgesCoverWhatThePrimaryCasterCannot() {
        Play2e play = party("seconds:3600,cost:{base:150}").gm("beginRitual", BEGIN);
        play.does("ari", "secondaryCheck", "", 12).does("bo", "secondaryCheck", "", 12);
        assertThat(play.refused("primaryCheck", "actor:'lia'")).isEqualTo("cannot-pay");
        play.does("ari", "pledge", "amount:60").does("lia", "primaryCheck", "", 13);
        assertThat(Stream.of("lia", "ari").map(id -> play.game().member(id).money()))
                .containsExactly(10L, 40L);
    }

    @Test
    void theCreatureTableSetsTheRankAndTheCostInEachGamesMoney() {
        Play2e play = party(new Play2e("sf2e"), 7, "seconds:3600,cost:{creatureTable:1}")
                .gm("giveMoney", "character:'lia',amount:99999");
        assertThat(play.refused("beginRitual", BEGIN + ",level:6")).isEqualTo("rank-too-high");
        JsonNode script = play.gm("beginRitual", BEGIN + ",level:5").part("script");
        assertThat(List.of(
                        script.path("rank").asInt(),
                        script.path("price").asInt(),
                        script.at("/primary/dc").asInt()))
                .containsExactly(4, 4800, 29);
    }

    @Test
    void withNoSpellDcInItsTraditionTheSaveDcComesFromTheFormula() {
        Play2e play = party("seconds:3600").gm("beginRitual", BEGIN);
        rolls(play, 12, 12, 13);
        assertThat(play.part("ritual").at("/outcome/saveDc").asInt()).isEqualTo(23);
        for (String tradition : List.of("divine", "arcane")) {
            play.gm(
                    "editCharacter",
                    "character:{id:'lia',name:'Lia',level:7," + LIA
                            + ",casting:[{name:'Class',kind:'prepared',spellDc:31,tradition:'" + tradition + "'}]}");
            rolls(play.gm("beginRitual", BEGIN), 12, 12, 13);
            assertThat(play.part("ritual").at("/outcome/saveDc").asInt())
                    .isEqualTo(tradition.equals("arcane") ? 31 : 23);
        }
    }

    @Test
    void onlyModifiersThatLastThroughoutCountAndTheyCompeteWithSecondaryResults() {
        Play2e play = party("seconds:3600");
        play.gm("addModifier", "character:'lia',source:'brief',value:5,seconds:60")
                .gm("addModifier", "character:'lia',source:'ley line',value:3,type:'circumstance'");
        play.gm("beginRitual", BEGIN).gm("addModifier", "character:'lia',source:'late',value:5");
        rolls(play, 20, 12, 10);
        assertThat(play.log()).contains("+ 14 Arcana + 3 ley line = 27");
    }

    @Test
    void aMissedDayOrALostCasterIsPutToTheGm() {
        Play2e play = party("seconds:259200")
                .gm("beginRitual", BEGIN)
                .does("lia", "spendDay", "")
                .does("bo", "missDay", "");
        assertThat(play.part("waiting").path("gm").asBoolean()).isTrue();
        play.gm("carryOn", "").does("lia", "spendDay", "").gm("dealDamage", "character:'bo',amount:99");
        assertThat(play.part("ritual").path("ruling").asText()).isEqualTo("Bo cannot go on.");
        play.gm("carryOn", "")
                .does("lia", "spendDay", "")
                .does("ari", "secondaryCheck", "", 12)
                .does("lia", "primaryCheck", "", 13);
        assertThat(play.part("ritual").at("/outcome/seconds").asLong()).isEqualTo(3 * GameTime.DAY);
    }

    @Test
    void theGmCanChangeADcACheckOrAResult() {
        Play2e play = party("seconds:3600")
                .gm("beginRitual", BEGIN)
                .gm("changeDc", "dc:20")
                .gm("changeCheck", "check:0,skill:'nature'");
        play.gm("setResult", "check:1,outcome:'criticalSuccess'")
                .does("ari", "secondaryCheck", "", 20)
                .does("lia", "primaryCheck", "", 4);
        assertThat(play.log()).contains("0 Nature", "= 20 vs DC 20, a success");
    }

    private static Choice secondaryCheck(Play2e play, String id) {
        return SecondaryCheck.suggested(play.game(), id).offer(play.game(), Sight.GM);
    }

    @Test
    void aSecondaryCasterPicksAmongTheSkillsThatTheCheckOffers() {
        Play2e play = party("seconds:3600")
                .gm(
                        "addRitual",
                        "ritual:{name:'Rite',rank:1,seconds:3600,secondaryCasters:2,primary:{skills:[{skill:'religion'}]},"
                                + "secondary:[{skills:[{skill:'nature'},{skill:'crafting'}]},{skills:[{skill:'society'}]}]}")
                .gm("teachRitual", "character:'lia',ritual:'rite'");
        assertThat(new BeginRitual("rite", "lia", List.of("ari", "bo"), null, null, null)
                        .preview(play.game(), Sight.GM)
                        .checklist())
                .extracting(Preview.Requirement::text)
                .contains("It needs no training in Religion.");
        play.gm("beginRitual", BEGIN.replace("ward", "rite"));
        assertThat(secondaryCheck(play, "bo").fields()).extracting(Field::name).containsExactly("check");
        assertThat(secondaryCheck(play, "ari").fields())
                .last()
                .extracting(Field::options)
                .isEqualTo(List.of(
                        new Field.Option("", "Your best: Crafting +10"),
                        new Field.Option("crafting", "Crafting +10"),
                        new Field.Option("nature", "Nature +0")));
        assertThat(new SecondaryCheck("bo", 0, null)
                        .preview(play.game(), Sight.GM)
                        .fields())
                .extracting(Field::name)
                .containsExactly("check", "skill");
        assertThat(play.does("ari", "secondaryCheck", "check:0,skill:'nature'", 15)
                        .log())
                .contains("= 15 vs DC 16");
    }

    @Test
    void theBestAtBothChecksIsSuggestedForTheOneThatNobodyElseCanDo() {
        Play2e play = party("seconds:3600")
                .add("cy", 1, "skills:{crafting:{bonus:12},society:{bonus:11}}")
                .gm("beginRitual", BEGIN.replace("bo", "cy"));
        assertThat(play.part("ritual").path("checks").findValuesAsText("taker")).containsExactly("ari", "cy");
    }

    @ParameterizedTest
    @CsvSource({"pf2e,6,120", "pf2e,7,1400", "sf2e,7,14000"})
    void consecrateCostsTenTimesAsMuchFromRankSeven(String system, int rank, long price) {
        Game game = new Play2e(system).game();
        Ritual consecrate = game.library().ritual("consecrate");
        assertThat(game.edition().price(consecrate.cost(), consecrate.heightening(), rank, 1))
                .isEqualTo(price);
    }

    @Test
    void fortuneAndMisfortuneNeverApply() {
        Play2e play = party("seconds:3600")
                .gm("addCondition", "character:'lia',condition:'fortune'")
                .gm("addCondition", "character:'ari',condition:'misfortune'")
                .gm("beginRitual", BEGIN);
        assertThat(rolls(play, 12, 12, 12)).isEqualTo("failure");
        assertThat(play.conditions("lia")).containsExactly("fortune");
        assertThat(play.conditions("ari")).containsExactly("misfortune");
        assertThat(play.refused("primaryCheck", "actor:'lia'")).isEqualTo("no-ritual");
    }

    @ParameterizedTest
    @CsvSource({"ward,uncommon ward", "common,uncommon", "rare,rare"})
    void aRitualIsNeverCommon(String trait, String traits) {
        assertThat(party("seconds:3600,traits:['" + trait + "']")
                        .game()
                        .library()
                        .ritual("ward")
                        .traits())
                .containsExactly(traits.split(" "));
    }

    @Test
    void oneCasterKeepsItGoingEachNightWhileTheOthersRest() {
        Play2e play = party("seconds:259200").add("cy", 1, "");
        List<String> casters = List.of("lia", "ari", "bo");
        casters.forEach(id -> play.gm("dealDamage", "character:'" + id + "',amount:10"));
        play.gm("beginRitual", BEGIN).does("lia", "spendDay", "");
        assertThat(casters.stream().map(play::damage)).containsExactly(3, 10, 9);
        assertThat(play.refused("spendDay", "actor:'lia',keeper:'cy'")).isEqualTo("no-access");
        play.does("lia", "spendDay", "keeper:'lia'").does("lia", "spendDay", "");
        assertThat(casters.stream().map(play::damage)).containsExactly(3, 9, 8);
    }

    @Test
    void aCasterWhoCannotGestureIsLost() {
        Play2e play = party("seconds:3600")
                .gm("beginRitual", BEGIN)
                .gm("addCondition", "character:'bo',condition:'restrained'");
        assertThat(play.part("ritual").path("ruling").asText()).isEqualTo("Bo cannot go on.");
    }
}
