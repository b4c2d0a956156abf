package dev.ritualist.systems.starwords;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Edge;
import dev.ritualist.rules.Outcome;
import dev.ritualist.systems.starwords.cast.CastSpell;
import dev.ritualist.systems.starwords.cast.RuleOnCast;
import dev.ritualist.systems.starwords.sheet.Measure;
import dev.ritualist.systems.starwords.sheet.Points;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CastingTest extends AtTheTable {
    @Test
    void aTieWorksAndTheScrollIsKept() {
        casts(damage("Tam"), 11, 7, 9);
        assertThat(log()).contains("Wyn casts Bolt: 1d20 (11) + 3 Sublime = 14 vs DC 14, a success.");
        assertThat(tamsHealth()).isEqualTo(4);
        assertThat(spells()).contains("Bolt");
    }

    @Test
    void withTheSettingOnASuccessUsesUpTheScroll() {
        houseRule("scrollSpentOnSuccess", true);
        casts(damage("Tam"), 11, 7, 9);
        assertThat(tamsHealth()).isEqualTo(4);
        assertThat(spells()).containsExactly("Mist");
    }

    @Test
    void aMissLosesTheSpellForGoodAndDealsOneForEachDieWithNothingLasting() {
        casts(new CastSpell(WYN, BOLT, "tam", true, List.of("slow"), Measure.BOUT), 10);
        assertThat(tamsHealth()).isEqualTo(18);
        assertThat(lasting()).isEmpty();
        refused("unknown-spell", damage("Tam"));
    }

    @ParameterizedTest
    @CsvSource({"12, false", "13, true"})
    void prophecyAddsPathos(int face, boolean works) {
        edit(WYN, "'className':'Prophecy'");
        casts(statuses(1, null), face);
        assertThat(spells().contains("Bolt")).isEqualTo(works);
    }

    @ParameterizedTest
    @CsvSource({"true, 15", "false, 20"})
    void aLevelTenMissDealsFiveWithADamageSpellAndNothingWithAnother(boolean damage, int health) {
        edit(WYN, "'level':10");
        casts(new CastSpell(WYN, BOLT, "Tam", damage, List.of("slow"), null), 2);
        assertThat(tamsHealth()).isEqualTo(health);
        assertThat(spells()).containsExactly("Mist");
    }

    @ParameterizedTest
    @CsvSource({"10, true", "9, false"})
    void theTargetIsThirteenUnlessTheGmSetsAnother(int face, boolean works) {
        play(statuses(1, null));
        advance(face);
        assertThat(spells().contains("Bolt")).isEqualTo(works);
    }

    @ParameterizedTest
    @CsvSource({"1, 4, true", "20, 24, false"})
    void aNaturalOneOrTwentyIsNotSpecial(int face, int dc, boolean works) {
        play(statuses(1, null));
        play(new RuleOnCast(WYN, dc, null, null, null, false));
        advance(face);
        assertThat(spells().contains("Bolt")).isEqualTo(works);
    }

    @Test
    void prophecyCastsOnlyFromLevelFourAndOtherClassesNever() {
        edit(WYN, "'className':'prophecy','level':3");
        refused("cannot-cast", damage("Tam"));
        edit(WYN, "'className':'knight','level':10");
        refused("cannot-cast", damage("Tam"));
    }

    @Test
    void damageComesOffWhatTheGmPicksAndNothingSpillsOver() {
        play(damage("Tam"));
        play(new RuleOnCast(WYN, null, null, null, Points.ARMOR, false));
        advance(10, 7, 9);
        assertThat(game().member(TAM).armor().current()).isZero();
        assertThat(tamsHealth()).isEqualTo(20);
    }

    @Test
    void theGmCanGiveAdvantageSetTheResultOrLetAFailedSpellBeKept() {
        play(statuses(1, null));
        play(new RuleOnCast(WYN, null, Edge.ADVANTAGE, null, null, false));
        advance(2, 10);
        assertThat(lasting()).hasSize(1);
        play(damage("Tam"));
        play(new RuleOnCast(WYN, null, null, Outcome.FAILURE, null, true));
        advance();
        assertThat(tamsHealth()).isEqualTo(18);
        assertThat(spells()).contains("Bolt");
    }
}
