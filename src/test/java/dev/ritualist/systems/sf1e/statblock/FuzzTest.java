package dev.ritualist.systems.sf1e.statblock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Refused;
import dev.ritualist.systems.sf1e.script.RitualLimits;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
    private static final List<String> SCRAPS = List.of(
            "(",
            ")",
            "[",
            "\"",
            ",",
            ";",
            ":",
            "\n",
            "\n\n",
            " ",
            "-\n",
            "1",
            "99999999999",
            "1,",
            "$1\\",
            "😀",
            "and ",
            "or ",
            "Script ",
            "Source ",
            "1st: ",
            "Level ",
            "[custom]",
            "[harm]",
            "Lasts: ",
            "---",
            "*",
            "1 hour ",
            "Sacrifice (items), ");

    @Test
    void aMangledStatBlockIsReadOrRefused() {
        Random random = new Random(11);
        int read = 0;
        for (int i = 0; i < 2_000; i++) {
            StringBuilder text = new StringBuilder(i % 5 == 4 ? Blocks.VARIES : Blocks.LAYOUTS.get(i % 5));
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(8), SCRAPS.get(random.nextInt(SCRAPS.size())));
            }
            read += readsOrRefuses(text.toString()) ? 1 : 0;
        }
        assertThat(read).isBetween(200, 1_800);
    }

    @Test
    void theLongestRunOfAnyScrapEnds() {
        for (String start : List.of("", "Ward (2) Script: Gather Power (Will; ", Blocks.COLONS)) {
            for (String scrap : SCRAPS) {
                readsOrRefuses(start + scrap.repeat((StatBlock.LONGEST - start.length()) / scrap.length()));
            }
        }
    }

    private static boolean readsOrRefuses(String text) {
        try {
            assertThat(RitualLimits.check(Blocks.read(text))).isEmpty();
            return true;
        } catch (Refused refused) {
            assertThat(refused.refusal().code()).isIn("unreadable", "level-needed");
            assertThat(refused.getMessage()).hasSizeBetween(10, 700);
            return false;
        }
    }
}
