package dev.ritualist.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EdgeTest {
    private static double chance(int dc, @Nullable Edge edge) {
        return new Attempt("ari", "luck", List.of(), dc, (face, total, against) -> Outcome.of(total >= against), edge)
                .chance();
    }

    @ParameterizedTest
    @CsvSource({"11, 0.5, 0.75, 0.25", "20, 0.05, 0.0975, 0.0025", "1, 1, 1, 1", "21, 0, 0, 0"})
    void theChanceIsExactWithOneDieOrTwo(int dc, double plain, double better, double worse) {
        assertThat(List.of(chance(dc, null), chance(dc, Edge.ADVANTAGE), chance(dc, Edge.DISADVANTAGE)))
                .containsExactly(plain, better, worse);
    }
}
