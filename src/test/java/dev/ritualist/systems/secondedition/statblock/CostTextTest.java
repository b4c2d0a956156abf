package dev.ritualist.systems.secondedition.statblock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.secondedition.spell.Cost;
import dev.ritualist.systems.secondedition.spell.Edition;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostTextTest {
    private final Doubts doubts = new Doubts();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            PF2E | chalk worth 4,500 gp                                      | 4500  | false
            PF2E | the target's level (minimum 1) × 25 gp                    | 75    | false
            PF2E | 5 gp x the target's level (minimum 1 gp)                  | 15    | false
            PF2E | 15 gp per spell rank                                      | 60    | false
            PF2E | wine worth 20 gp × the ritual level                       | 80    | false
            PF2E | 100 gp × the spell rank × the target's level              | 1200  | false
            PF2E | herbs, 1/5 the value on Creature Creation Rituals         | 36    | false
            SF2E | UPBs worth 100,000 credits                                | 100000 | false
            SF2E | incense worth 150 gp                                      | 1500  | true
            PF2E | rings worth 20 gp per secondary caster                    | 40    | true
            PF2E | six sets of herbs, each worth 50 gp                       | 300   | true
            PF2E | three heron feathers                                      | 0     | true
            """)
    void thePriceAtRank4ForALevel3TargetAndTwoCasters(Edition edition, String words, long price, boolean noted) {
        Cost cost = new CostText(edition, 2, doubts).read(words);
        assertThat(edition.price(cost, List.of(), 4, 3)).isEqualTo(price);
        assertThat(!doubts.all().isEmpty()).isEqualTo(noted);
    }

    @Test
    void aPriceThatRisesWithEachRankIsWorkedOutForEach() {
        assertThat(price("10 gp × your level", Rung.every(1).text("Increase the base cost by 10 gp."), 5))
                .isEqualTo(40 * 3);
    }

    @Test
    void aWholeHeightenedPriceIsNotMultipliedByTheRank() {
        assertThat(price("spell rank × 20 gp", Rung.at(10).text("Mind the cost. The cost increases to 2,000 gp."), 10))
                .isEqualTo(2_000);
    }

    private long price(String words, Rung rung, int rank) {
        CostText costs = new CostText(Edition.PF2E, 0, doubts);
        Cost cost = costs.read(words);
        return Edition.PF2E.price(cost, costs.heighten(List.of(rung.entry()), cost, 2), rank, 3);
    }
}
