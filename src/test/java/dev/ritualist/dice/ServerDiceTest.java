package dev.ritualist.dice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerDiceTest {
    private final ServerDice dice = new ServerDice("a key".getBytes(UTF_8));

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 6, 8, 10, 12, 20, 100, 1000})
    void everyFaceComesFromTheSameNumberOfDraws(int sides) {
        Map<Integer, Long> draws = IntStream.range(0, 1 << 16)
                .flatMap(draw -> ServerDice.face(draw, sides).stream())
                .boxed()
                .collect(Collectors.groupingBy(face -> face, Collectors.counting()));
        assertThat(draws)
                .containsOnlyKeys(IntStream.rangeClosed(1, sides).boxed().toList());
        assertThat(Set.copyOf(draws.values())).containsExactly((1L << 16) / sides);
    }

    @Test
    void successiveRollsPassAChiSquaredTest() {
        int[] seen = new int[20];
        for (long roll = 1; roll <= 20_000; roll++) {
            seen[dice.faces(new DiceSource.Draw(roll, 0, ""), Dice.D20).get(0) - 1]++;
        }
        double chiSquared = IntStream.of(seen)
                .mapToDouble(count -> Math.pow(count - 1000, 2) / 1000)
                .sum();
        assertThat(chiSquared)
                .as("the 99.9th percentile for 19 degrees of freedom")
                .isLessThan(43.8);
    }

    @Test
    void aRollDependsOnTheKeyItsPlaceAndTheClientsSeed() {
        Dice many = new Dice(100, 20);
        DiceSource.Draw draw = new DiceSource.Draw(1, 0, "k7");
        assertThat(dice.faces(draw, many))
                .hasSize(100)
                .isEqualTo(ServerDice.faces(dice.secret(1), draw, many))
                .isNotEqualTo(dice.faces(new DiceSource.Draw(2, 0, "k7"), many))
                .isNotEqualTo(dice.faces(new DiceSource.Draw(1, 1, "k7"), many))
                .isNotEqualTo(dice.faces(new DiceSource.Draw(1, 0, "k8"), many))
                .isNotEqualTo(new ServerDice("another".getBytes(UTF_8)).faces(draw, many));
    }
}
