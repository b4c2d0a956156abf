package dev.ritualist.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritualist.Mangler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class NotationFuzzTest {
    private final Mangler mangler =
            new Mangler(3, "d", "+", "-", "−", "kh", "dl", "%", "0", "7", "999999", " ", "+2d6", "-1");

    @Test
    void anyTextIsRefusedInPlainWordsOrReadsBackTheSame() {
        int read = 0;
        for (int round = 0; round < 30_000; round++) {
            String text = mangler.mangle("2d20kh1 + 3d6 - 4");
            Notation notation;
            try {
                notation = Notation.parse(text);
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal)
                        .as(text)
                        .isExactlyInstanceOf(IllegalArgumentException.class)
                        .hasMessageEndingWith(".");
                continue;
            }
            read++;
            assertThat(notation.count()).as(text).isBetween(1, Notation.MOST_DICE);
            if (Math.abs(notation.bonus()) < 1_000_000) {
                assertThat(Notation.parse(notation.toString()).bonus()).as(text).isEqualTo(notation.bonus());
                assertThat(Notation.parse(notation.toString()).dice()).as(text).isEqualTo(notation.dice());
            }
        }
        assertThat(read).isGreaterThan(500);
    }

    @Test
    void aFloodIsRefused() {
        mangler.floods("1d6", 1_000_000)
                .forEach(text -> assertThatThrownBy(() -> Notation.parse(text)).hasMessageContaining("at most"));
    }
}
