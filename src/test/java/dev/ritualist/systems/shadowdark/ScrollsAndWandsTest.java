package dev.ritualist.systems.shadowdark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.shadowdark.cast.CastSpell;
import dev.ritualist.systems.shadowdark.penance.Debt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScrollsAndWandsTest extends AtTheTable {
    @ParameterizedTest
    @CsvSource({"9, 1", "8, 0"})
    void anyAttemptUsesUpAScrollAndLeavesTheKnownSpellAlone(int face, int inEffect) {
        casts(WREN, "scroll-of-step", face);
        assertThat(inEffect()).hasSize(inEffect);
        assertThat(state(WREN, "scroll-of-step")).isEqualTo("gone");
        assertThat(state(WREN, "step")).isEqualTo(READY);
    }

    @Test
    void aMissStopsAWandUntilARestAndANaturalOneBreaksIt() {
        casts(WREN, "wand-of-grip", 8);
        refused("spell-lost", new CastSpell(WREN, "wand-of-grip"));
        rest();
        casts(WREN, "wand-of-grip", 1, QUIET_MISHAP);
        assertThat(state(WREN, "wand-of-grip")).isEqualTo("gone");
        assertThat(state(WREN, "grip")).isEqualTo(READY);
    }

    @Test
    void aNaturalOneWhileFocusingOnAWandsSpellBreaksItToo() {
        casts(WREN, "wand-of-grip", 9);
        focuses(WREN, 1, QUIET_MISHAP);
        assertThat(state(WREN, "wand-of-grip")).isEqualTo("gone");
    }

    @Test
    void aPriestOwesNoPenanceForAScroll() {
        casts(PIET, "scroll-of-bless", 1);
        assertThat(Debt.all(game())).isEmpty();
    }
}
