package dev.ritualist.systems.starwords;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.dice.Dice;
import dev.ritualist.systems.starwords.roller.PickSource;
import dev.ritualist.systems.starwords.roller.RollSigns;
import dev.ritualist.systems.starwords.roller.RollSpell;
import dev.ritualist.systems.starwords.sheet.Signs;
import dev.ritualist.systems.starwords.sheet.Spell;
import dev.ritualist.systems.starwords.words.Source;
import dev.ritualist.systems.starwords.words.WordTable;
import dev.ritualist.table.Seat;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RollerTest extends AtTheTable {
    private String spell(Source first, int rowA, Source second, int rowB) {
        return game().table(first).a().get(rowA - 1) + " "
                + game().table(second).b().get(rowB - 1);
    }

    @Test
    void aTenLetsThePlayerPickASunOrMoon() {
        play(new RollSpell(WYN, null), 1, 2, 10);
        assertThat(json(table.view(Seat.SPECTATOR).get("roller"))).contains("Smouldering");
        refused("wrong-source", new PickSource(WYN, Source.STAR2));
        refused("not-now", new PickSource(TAM, Source.MOON1));
        refused("roller-busy", new RollSpell(TAM, null));
        play(new PickSource(WYN, Source.MOON1), 1);
        assertThat(spells()).last().isEqualTo(spell(Source.STAR1, 2, Source.MOON1, 1));
        assertThat(table.dice.rolled()).map(Dice::sides).containsExactly(10, 12, 10, 6);
    }

    @Test
    void aBirthSignTakesThePlaceOfTheFirstSourceRoll() {
        refused("not-birth-sign", new RollSpell(WYN, Source.STAR2));
        play(new RollSpell(WYN, Source.STAR1), 2, 10);
        play(new PickSource(WYN, Source.MOON1), 1);
        assertThat(spells()).last().isEqualTo(spell(Source.STAR1, 2, Source.MOON1, 1));
    }

    @Test
    void aRepeatedStarIsRolledAgain() {
        play(new RollSpell(WYN, null), 3, 5, 3, 7, 1);
        assertThat(spells()).last().isEqualTo(spell(Source.STAR3, 5, Source.STAR7, 1));
    }

    @Test
    void theSecondSunOrMoonMustBeAnother() {
        play(new RollSpell(WYN, null), 10);
        play(new PickSource(WYN, Source.SUN1), 6, 10);
        refused("wrong-source", new PickSource(WYN, Source.SUN1));
        play(new PickSource(WYN, Source.SUN2), 6);
        assertThat(spells()).last().isEqualTo(spell(Source.SUN1, 6, Source.SUN2, 6));
    }

    @Test
    void theSameWordsTwiceAreTwoScrolls() {
        play(new RollSpell(WYN, null), 1, 1, 2, 1);
        play(new RollSpell(WYN, null), 1, 1, 2, 1);
        assertThat(game().member(WYN).spells()).map(Spell::id).endsWith("molten-anchor", "molten-anchor-2");
    }

    @ParameterizedTest
    @CsvSource({
        "1, SUN1, MOON1",
        "2, SUN1, MOON1",
        "3, SUN2, MOON2",
        "4, SUN2, MOON2",
        "5, SUN3, MOON3",
        "6, SUN3, MOON3"
    })
    void birthSignsAreAStarWithTenRolledAgainASunAndAMoon(int d6, Source sun, Source moon) {
        play(new RollSigns(TAM), 10, 9, d6, d6);
        assertThat(game().member(TAM).signs()).isEqualTo(new Signs(Source.STAR9, sun, moon));
        refused("not-now", new RollSigns(TAM));
    }

    @Test
    void everyTableHasARowForEachSideOfItsDieAndNoWordIsRepeated() {
        assertThat(WordTable.SHIPPED)
                .hasSize(15)
                .allSatisfy(words -> assertThat(words.a())
                        .hasSize(words.source().die().sides())
                        .hasSameSizeAs(words.b()));
        assertThat(WordTable.SHIPPED.stream().flatMap(words -> Stream.concat(words.a().stream(), words.b().stream())))
                .doesNotHaveDuplicates();
    }
}
