package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Pool;
import dev.ritualist.systems.secondedition.points.Fatigue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FatigueTest {
    private final Play2e play = Play2e.points().spell("Gust", 1, "").spell("Wall", 1, "traits:['strenuous']");

    private void castsThirteenRanksAndThenAStrenuousSpell() {
        play.caster("lia", "wizard", 3, "gust wall", "skills:{fortitude:{bonus:6}}");
        IntStream.range(0, 13).forEach(cast -> play.has("lia", "personal", 5).casts("lia", "gust", ""));
        assertThat(play.game().scene().questions()).isEmpty();
        play.casts("lia", "wall", "");
    }

    @Test
    void missedSavesBringFatigueAndThenAStupefiedThatQuietClears() {
        castsThirteenRanksAndThenAStrenuousSpell();
        assertThat(play.gm("ruleYes", "question:1", 11).log()).contains("= 17 vs DC 18");
        assertThat(play.casts("lia", "gust", "").gm("ruleYes", "question:1", 11).log())
                .contains("= 16 vs DC 18");
        assertThat(play.conditions("lia")).containsExactly("fatigued", "stupefied 1 (casting fatigue)");
        assertThat(play.waits(9).casts("lia", "gust", "", 5).log()).contains("Gust is disrupted");
        assertThat(play.waits(9).conditions("lia")).hasSize(2);
        assertThat(play.waits(1).conditions("lia")).containsExactly("fatigued");
    }

    @Test
    void withTheSettingOffNoSaveIsAskedFor() {
        play.gm("changeSettings", "settings:{castingFatigue:false}");
        castsThirteenRanksAndThenAStrenuousSpell();
        assertThat(play.game().scene().questions()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"59,lia,false", "61,lia,true", "1,ari,true"})
    void doubleJeopardyHelpsAgainstTheSameCasterWithinTheHour(int minutes, String second, boolean sleeps) {
        play.caster("lia", "wizard", 1, "sleep", "")
                .caster("ari", "wizard", 1, "sleep", "")
                .foe("Ogre", 1);
        play.casts("lia", "sleep", "targets:['Ogre']", 17)
                .waits(minutes)
                .casts(second, "sleep", "targets:['Ogre']", 16);
        assertThat(play.conditions("Ogre").contains("unconscious")).isEqualTo(sleeps);
    }

    private Play2e facesAGust() {
        return play.gm("creatureCasts", "creature:'Mage',spell:'gust',rank:2");
    }

    @Test
    void aCounterspellCountsTowardsFatigueAndIsDisruptedByStupefied() {
        play.caster("tam", "sorcerer", 5, "gust", "feats:['counterspell']").foe("Mage", 3);
        facesAGust().does("tam", "counterspell", "", 15);
        assertThat(Fatigue.strain(play.game(), play.game().member("tam"))).contains(new Pool(2, 25));

        play.gm("addCondition", "character:'tam',condition:'stupefied 2'");
        assertThat(facesAGust().does("tam", "counterspell", "", 6).log()).contains("Gust is disrupted");
        assertThat(play.lastRank()).as("the foe's spell goes off").isEqualTo(2);
        assertThat(play.reserve("tam", "personal")).isEqualTo(4);
        assertThat(Fatigue.strain(play.game(), play.game().member("tam"))).contains(new Pool(2, 25));
    }

    @Test
    void anOpenSpellBarsACounterspell() {
        play.caster("tam", "sorcerer", 5, "gust", "feats:['counterspell']")
                .foe("Mage", 3)
                .casts("tam", "gust", "points:0");
        assertThat(facesAGust().actions("tam")).doesNotContain("counterspell");
    }

    @Test
    void aBattleFormBarsACounterspell() {
        play.spell("Bear", 1, "traits:['polymorph'],duration:{seconds:60},form:{battle:true}")
                .caster("tam", "sorcerer", 5, "gust bear", "feats:['counterspell']")
                .foe("Mage", 3)
                .casts("tam", "bear", "");
        assertThat(facesAGust().actions("tam")).doesNotContain("counterspell");
    }

    @ParameterizedTest
    @CsvSource({"5,0", "6,2"})
    void aStupefiedFoeMustConcentrateToo(int die, int rankCast) {
        play.foe("Mage", 3).gm("addCondition", "character:'Mage',condition:'stupefied 1'");
        assertThat(play.gm("creatureCasts", "creature:'Mage',spell:'gust',rank:2", die)
                        .lastRank())
                .isEqualTo(rankCast);
    }
}
