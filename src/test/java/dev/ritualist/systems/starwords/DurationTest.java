package dev.ritualist.systems.starwords;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.GameTime;
import dev.ritualist.systems.starwords.cast.CastSpell;
import dev.ritualist.systems.starwords.sheet.Measure;
import dev.ritualist.systems.starwords.time.Advance;
import dev.ritualist.systems.starwords.time.ChangePlay;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DurationTest extends AtTheTable {
    @Test
    void aDamageSpellCanLastOnlyBouts() {
        refused("bouts-only", new CastSpell(WYN, BOLT, null, true, List.of(), Measure.ROUND));
        refused("bouts-only", new CastSpell(WYN, BOLT, null, true, List.of(), Measure.TURN));
    }

    @ParameterizedTest
    @CsvSource({"BOUT, 4, 4 Bouts (40 seconds)", "ROUND, 3, 3 Rounds (30 minutes)", "TURN, 2, 2 Turns"})
    void aSpellLastsForItsColumnFromTheEndOfItsCasting(Measure measure, int count, String words) {
        if (measure != Measure.ROUND) {
            play(new ChangePlay(measure));
        }
        casts(statuses(1, measure), 11);
        assertThat(log()).contains("Bolt lasts on the ogre for " + words + ": slow.");
        for (int left = count; left > 0; left--) {
            assertThat(lasting()).containsExactly(measure.count(left));
            advance();
        }
        assertThat(lasting()).isEmpty();
    }

    @Test
    void roundsAndTurnsUseTheColumnOfTheCurrentPlayAndCarryOverOneForOne() {
        casts(statuses(1, Measure.TURN), 11);
        assertThat(lasting()).containsExactly("3 Rounds");
        play(new ChangePlay(Measure.TURN));
        play(new Advance(GameTime.DAY));
        assertThat(lasting()).containsExactly("2 Turns");
        play(new ChangePlay(Measure.BOUT));
        advance();
        play(new ChangePlay(Measure.ROUND));
        assertThat(lasting()).containsExactly("2 Rounds");
    }

    @Test
    void damageIsDealtOnceWhileItsStatusesLast() {
        play(new ChangePlay(Measure.BOUT));
        casts(new CastSpell(WYN, BOLT, "Tam", true, List.of("slow", "blind"), null), 11, 1, 2);
        advance();
        assertThat(lasting()).containsExactly("3 Bouts");
        assertThat(tamsHealth()).isEqualTo(17);
    }

    @Test
    void boutsDoNotOutlastARoundOrATurn() {
        casts(statuses(1, Measure.BOUT), 11);
        casts(statuses(1, Measure.BOUT), 11);
        assertThat(lasting()).containsExactly("4 Bouts");
        play(new ChangePlay(Measure.TURN));
        advance();
        assertThat(lasting()).isEmpty();
    }
}
