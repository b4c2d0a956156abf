package dev.ritualist.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2d20kh1+4      | 2d20kh1+4   | 7 15     | 19
            2d20kl1        | 2d20kl1     | 7 15     | 7
            ' D20 + 3 '    | 1d20+3      | 11       | 14
            4d6dl          | 4d6kh3      | 1 3 5 6  | 14
            4d6dh2         | 4d6kl2      | 1 3 5 6  | 4
            d%             | 1d100       | 100      | 100
            1d8−1d4–2      | 1d8-1d4-2   | 5 4      | -1
            3+2d6k+1       | 2d6kh1+4    | 2 6      | 10
            """)
    void readsDiceAsPeopleWriteThem(String typed, String written, String faces, int total) {
        Notation notation = Notation.parse(typed);
        FixedDice dice = new FixedDice();
        dice.willShow(Stream.of(faces.split(" ")).mapToInt(Integer::parseInt).toArray());
        List<Roll> rolls = notation.terms().stream()
                .map(term -> Roll.rolled(term.dice(), dice.faces(new DiceSource.Draw(1, 0, ""), term.dice())))
                .toList();
        assertThat(notation).hasToString(written);
        assertThat(notation.total(rolls)).isEqualTo(total);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2d20+fire  | "+fire"
            2d6 3      | "2d6 3"
            1d6++2     | "++2"
            7          | no dice
            ''         | no dice
            0d6        | rolls no dice
            1d1        | 2 to 1000 sides
            101d6      | at most 100 dice
            2d20kh3    | keep from 1 to 2
            99999999d6 | Cannot read
            """)
    void saysWhatItCannotRead(String typed, String message) {
        assertThatThrownBy(() -> Notation.parse(typed)).hasMessageContaining(message);
    }
}
