package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Outcome;
import dev.ritualist.systems.secondedition.check.Degrees;
import dev.ritualist.systems.secondedition.check.Levels;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChecksTest {
    @ParameterizedTest
    @CsvSource({
        "10,30,CRITICAL_SUCCESS",
        "10,29,SUCCESS",
        "10,20,SUCCESS",
        "10,11,FAILURE",
        "10,10,CRITICAL_FAILURE",
        "20,19,SUCCESS",
        "20,10,FAILURE",
        "1,30,SUCCESS",
        "1,5,CRITICAL_FAILURE"
    })
    void theMarginGivesTheDegreeAndThenANaturalDieShiftsIt(int face, int total, Outcome degree) {
        assertThat(Degrees.of(face, total, 20)).isEqualTo(degree);
    }

    @Test
    void aRitualsDcsAreThoseOfTwiceItsRank() {
        assertThat(IntStream.rangeClosed(1, 10).map(Levels::secondaryDc))
                .containsExactly(16, 19, 22, 24, 27, 30, 32, 35, 38, 40);
        assertThat(IntStream.rangeClosed(1, 10).map(Levels::primaryDc))
                .containsExactly(21, 24, 27, 29, 32, 35, 37, 40, 43, 45);
    }

    @Test
    void proficiencyAddsTheLevelUnlessUntrainedAndAStoredTotalWins() {
        Play2e play = Play2e.slots()
                .add(
                        "lia",
                        5,
                        "attributes:{intelligence:2},skills:{arcana:{proficiency:'expert'},society:{proficiency:'untrained'},crafting:{bonus:30}}");
        assertThat(Stream.of("arcana", "society", "crafting").map(play.game().member("lia")::bonus))
                .containsExactly(11, 2, 30);
    }

    @Test
    void onlyTheBestBonusAndWorstPenaltyOfATypeCountAndUntypedOnesAdd() {
        Play2e play = Play2e.slots().add("lia", 1, "skills:{arcana:{bonus:0}}");
        for (String modifier : List.of(
                "1,type:'status'",
                "2,type:'status'",
                "-1,type:'status'",
                "-3,type:'status'",
                "1,type:'item'",
                "-1",
                "-1")) {
            play.gm("addModifier", "character:'lia',source:'test',value:" + modifier);
        }
        assertThat(play.part("caster/lia").at("/skills/arcana").asInt()).isEqualTo(2 - 3 + 1 - 1 - 1);
    }

    @Test
    void drainedLowersFortitudeAndBothCurrentAndMaximumHp() {
        Play2e play = Play2e.slots().add("lia", 5, "hp:{max:50},skills:{fortitude:{bonus:9}}");
        play.gm("addCondition", "character:'lia',condition:'Drained 2'").gm("heal", "character:'lia',amount:50");
        assertThat(play.part("caster/lia").path("hp").toString()).isEqualTo("{\"current\":40,\"max\":40}");
        assertThat(play.part("caster/lia").at("/skills/fortitude").asInt()).isEqualTo(7);
    }
}
