package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WallTest {
    private final Play2e play = Play2e.slots().caster("lia", "sorcerer", 9, "wall-of-stone", "");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 north, 1 east, 3 south",
                "3N 1E 3S",
                "n3 e1 s3",
                "North 3, then east 1, and then south 3.",
                "15 feet north; 5 ft. to the east; 3 squares south",
                "3 north-east 1 SE 3\u00a0southwest"
            })
    void aWallMayDoubleBackBesideItself(String path) {
        assertThat(play.casts("lia", "wall-of-stone", "words:'" + path + "'").log())
                .contains("it fills 7 squares");
    }

    @ParameterizedTest
    @CsvSource({
        "3 north 1 south,bad-target",
        "3n 1e 1s 2w,bad-target",
        "round the well,invalid",
        "3 north 2,invalid",
        "3 nowhere,invalid"
    })
    void itUsesNoSquareTwice(String path, String code) {
        assertThat(play.cannotCast("lia", "wall-of-stone", "words:'" + path + "'"))
                .isEqualTo(code);
    }
}
