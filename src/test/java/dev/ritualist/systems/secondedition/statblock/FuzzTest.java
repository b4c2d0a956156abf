package dev.ritualist.systems.secondedition.statblock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.Mangler;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Refusal;
import dev.ritualist.systems.secondedition.spell.CheckLine;
import dev.ritualist.systems.secondedition.spell.Edition;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Whatever is pasted is read or refused, and soon. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
    private final Mangler mangler = new Mangler(
            2,
            "(",
            ")",
            ", ",
            "; ",
            " or ",
            "\n",
            "9",
            "a",
            "Lore ",
            "DC 5 ",
            "◆",
            "cost ",
            "is prone and ",
            "1 gp ",
            "\nCast ",
            "\nZap Spell 1\n",
            "\nSuccess X");

    @Test
    void mangledStatBlocks() {
        long read = IntStream.range(0, 3_000)
                .filter(round -> reads(mangler.mangle(round % 2 == 0 ? Pastes.RITUAL : Pastes.SPELL)))
                .count();
        assertThat(read).isBetween(1_000L, 2_999L);
    }

    @Test
    void longRunsOfOneThing() {
        assertThat(Stream.of(Pastes.RITUAL, Pastes.SPELL)
                        .flatMap(text -> mangler.floods(text, 2_000))
                        .filter(FuzzTest::reads)
                        .count())
                .isPositive();
    }

    @Test
    void aPasteOfVeryManyLines() {
        assertThat(reads("Zap Spell 1\n" + "a\n".repeat(49_000))).isTrue();
        assertThat(reads("Zap Spell 1\n".repeat(8_000))).isFalse();
    }

    @Test
    void mangledChecksAlwaysOfferSomeSkill() {
        CheckText checks = new CheckText(new Doubts());
        for (int round = 0; round < 5_000; round++) {
            String words =
                    mangler.mangle("DC 20 Arcana or Nature (master; see text), Tea Lore, or Will (whichever isn't)");
            CheckLine primary = checks.primary(words);
            assertThat(Copy.with(checks.secondary(words, primary, null), primary))
                    .as(words)
                    .noneMatch(line -> line.skills().isEmpty());
        }
    }

    private static boolean reads(String text) {
        return Refusal.thrownBy(() -> Blocks.in(text).forEach(block -> {
                    RitualText.read(block, Edition.SF2E, new Doubts());
                    new SpellText(block, new Doubts()).read(Edition.PF2E, null);
                }))
                .isEmpty();
    }
}
