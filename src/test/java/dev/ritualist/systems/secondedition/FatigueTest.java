package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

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
}
