package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.sf1e.magic.Career;
import dev.ritualist.systems.sf1e.magic.Known;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScalingTest extends AmongCasters {
    private static final List<Known> CANTRIPS = spells("Energy Ray 0", "Telekinetic Projectile 0", "Magic Missile 1");

    @ParameterizedTest
    @CsvSource({
        "energy-ray, 2, 3, 3",
        "energy-ray, 3, 3, 4",
        "telekinetic-projectile, 6, 4, 7",
        "telekinetic-projectile, 7, 4 5, 12",
        "energy-ray, 7, 1 4, 8"
    })
    void halfTheLevelIsAddedFromThirdAndASecondDieFromSeventh(String spell, int level, String faces, int damage) {
        scalingAs(Map.of("mystic", level));
        casts(
                spell,
                null,
                null,
                Stream.of(faces.split(" ", -1)).mapToInt(Integer::parseInt).toArray());
        assertThat(lastTotal()).isEqualTo(damage);
    }

    @ParameterizedTest
    @CsvSource({
        "9, 2d4+4",
        "10, 3d4+5",
        "12, 3d4+6",
        "13, 4d4+6",
        "15, 5d4+7",
        "16, 5d4+8",
        "17, 7d4+8",
        "18, 7d4+9",
        "19, 9d4+9",
        "20, 9d4+10"
    })
    void theDiceGrowWithClassLevel(int level, String dice) {
        scalingAs(Map.of("mystic", level));
        assertThat(cost("energy-ray", null).roll()).isEqualTo(dice + " damage");
        assertThat(cost("magic-missile", null).roll()).isEqualTo("2d4+2 damage");
    }

    @ParameterizedTest
    @CsvSource({"3, soldier, 7, 1d3+5", "2, soldier, 8, 1d3", "4, precog, 6, 1d3+5", "1, precog, 7, 2d4+4"})
    void theHighestSingleCastingClassSetsTheThresholds(int mystic, String other, int levels, String dice) {
        scalingAs(Map.of("mystic", mystic, other, levels));
        assertThat(cost("energy-ray", null).roll()).isEqualTo(dice + " damage");
    }

    @Test
    void theSettingAppliesAtOnce() {
        becomes(lia, "mystic", 19, 14, CANTRIPS);
        gather();
        assertThat(cost("telekinetic-projectile", null).roll()).isEqualTo("1d6 bludgeoning damage");
        houseRule("scalingCantrips", true);
        assertThat(cost("telekinetic-projectile", null).roll()).isEqualTo("9d6+9 bludgeoning damage");
    }

    private void scalingAs(Map<String, Integer> levels) {
        Map<String, Career> classes = new LinkedHashMap<>();
        levels.forEach((name, level) ->
                classes.put(name, Career.of(level, name.equals("mystic") ? CANTRIPS : List.of(), List.of())));
        becomes(lia, 14, classes);
        gather();
        houseRule("scalingCantrips", true);
    }
}
