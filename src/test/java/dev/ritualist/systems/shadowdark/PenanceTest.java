package dev.ritualist.systems.shadowdark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.shadowdark.cast.CastSpell;
import dev.ritualist.systems.shadowdark.penance.Debt;
import dev.ritualist.systems.shadowdark.penance.JudgePenance;
import dev.ritualist.systems.shadowdark.penance.OfferPenance;
import dev.ritualist.systems.shadowdark.penance.SetPenance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PenanceTest extends AtTheTable {
    private static final JudgePenance ACCEPTED = new JudgePenance(PIET, "bless", JudgePenance.Verdict.ACCEPTED, false);

    @Test
    void aPriestsNaturalOneNeedsBothARestAndPenance() {
        casts(PIET, "bless", 1);
        assertThat(state(PIET, "bless")).isEqualTo("revoked until both penance and a rest");
        rest();
        refused("spell-lost", new CastSpell(PIET, "bless"));
        play(new OfferPenance(PIET, "bless", 20L, null));
        assertThat(waiting().gm()).isTrue();
        play(ACCEPTED);
        assertThat(state(PIET, "bless")).isEqualTo(READY);
        assertThat(game().member(PIET).gold()).isEqualTo(80);
        assertThat(mishaps()).isEmpty();
    }

    @Test
    void thePenanceMayComeFirst() {
        casts(PIET, "bless", 1);
        play(ACCEPTED);
        assertThat(state(PIET, "bless")).isEqualTo(UNTIL_REST);
        rest();
        assertThat(state(PIET, "bless")).isEqualTo(READY);
    }

    @Test
    void aShamLosesTheSpellForGoodButOnlyOnceTheGmConfirmsIt() {
        casts(PIET, "bless", 1);
        refused("unconfirmed", new JudgePenance(PIET, "bless", JudgePenance.Verdict.SHAM, false));
        play(new JudgePenance(PIET, "bless", JudgePenance.Verdict.SHAM, true));
        rest();
        assertThat(refused("spell-lost", new CastSpell(PIET, "bless"))).isEqualTo("Bless is lost for good.");
        refused("no-penance", ACCEPTED);
    }

    @Test
    void anOrdinaryMissCallsForNoPenance() {
        casts(PIET, "bless", 9);
        assertThat(state(PIET, "bless")).isEqualTo(UNTIL_REST);
    }

    @ParameterizedTest
    @CsvSource({"1, 5", "2, 20", "3, 40", "4, 90", "5, 150"})
    void theGuideToASacrificeFollowsTheTier(int tier, long gold) {
        edit(PIET, "'spells':[{'name':'Bless','tier':%d,'extra':true}]".formatted(tier));
        casts(PIET, "bless", 1);
        assertThat(Debt.all(game()).get(0).penance().gold()).isEqualTo(gold);
    }

    @Test
    void theGmSetsThePenanceAndOnlyTheGmJudgesIt() {
        casts(PIET, "bless", 1);
        play(new SetPenance(PIET, "bless", 0, "Rebury the bones"));
        refused("cannot-pay", new OfferPenance(PIET, "bless", 101L, null));
        refused("invalid", new OfferPenance(PIET, "bless", 0L, " "));
        play(new OfferPenance(PIET, "bless", null, "I reburied them"));
        assertThat(choice(ACCEPTED).detail()).isEqualTo("Bless: I reburied them");
        assertThat(table.refusal(table.seatOf(PIET), ACCEPTED).code()).isEqualTo("forbidden");
    }
}
