package dev.ritualist.imports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.imports.foundry.Formula;
import dev.ritualist.protocol.Json;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 + 3 * 4 - -1                                              | 15
            (@level - 10) / 2                                           | -2
            1 + floor(@level / 2)                                       | 4
            @level + clamp(-2, floor((@level - 9) / 2), 0)              | 6
            match(when(lte(@level, 4), 1), when(btwn(@level, 5, 8), 2)) | 2
            lookupRange(@level, 0, 2, 1, 7, 2, 8, 3)                    | 2
            1d4                                                         |
            @other                                                      |
            1 / 0                                                       |
            max(1,                                                      |
            ternary(1)                                                  |
            """)
    void isWorkedOutOrLeftAlone(String formula, Integer value) {
        assertThat(Formula.of(Json.PLAIN.valueToTree(formula), Map.of("@level", 7)))
                .isEqualTo(value == null ? OptionalInt.empty() : OptionalInt.of(value));
    }
}
