package dev.ritualist.systems.starwords;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.dice.Dice;
import dev.ritualist.systems.starwords.bargain.Answer;
import dev.ritualist.systems.starwords.bargain.OfferBargain;
import dev.ritualist.systems.starwords.cast.CastSpell;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.sheet.Measure;
import dev.ritualist.systems.starwords.sheet.Power;
import dev.ritualist.table.PaceCommand;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PowerTest extends AtTheTable {
    private static final OfferBargain THREE =
            new OfferBargain(WYN, BOLT, "You go blind too.", null, 3, null, null, null);

    @ParameterizedTest
    @CsvSource({
        "1, 1, 3, 2, 1", "2, 1, 3, 2, 1", "3, 1, 3, 2, 1", "4, 2, 4, 3, 2", "5, 2, 4, 3, 2",
        "6, 3, 5, 4, 3", "7, 3, 5, 4, 3", "8, 4, 6, 5, 4", "9, 4, 6, 5, 4", "10, 5, 7, 6, 5"
    })
    void powerFollowsTheLevel(int level, int dice, int bouts, int rounds, int turns) {
        assertThat(Power.at(level)).isEqualTo(new Power(dice, dice, bouts, rounds, turns));
        edit(WYN, "'level':" + level);
        casts(damage("Tam"), IntStream.generate(() -> 11).limit(1 + dice).toArray());
        assertThat(table.dice.rolled()).last().isEqualTo(new Dice(dice, 12));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'level':0",
                "'level':11",
                "'sublime':7",
                "'pathos':0",
                "'signs':{'star':'sun1','sun':'sun1','moon':'moon1'}"
            })
    void aSheetOutsideTheGamesLimitsIsRefused(String field) {
        refused("invalid", () -> edit(WYN, field));
    }

    @Test
    void aThirdStatusNeedsABargainThatThePlayerHasAgreedTo() {
        casts(statuses(2, null), 11);
        refused("beyond-power", statuses(3, null));
        play(THREE);
        refused("beyond-power", statuses(3, null));
        assertThat(waiting().characters()).containsExactly(WYN);
        play(new Answer.AcceptBargain(WYN, BOLT));
        casts(statuses(3, null), 11);
        assertThat(log()).contains("Wyn's side of the bargain falls due: You go blind too.");
    }

    @Test
    void aBargainIsForOneSpellAndGrowsWithTheCaster() {
        play(THREE);
        play(new Answer.AcceptBargain(WYN, BOLT));
        refused("beyond-power", new CastSpell(WYN, "mist", null, false, List.of("a", "b", "c"), null));
        edit(WYN, "'level':6");
        assertThat(game().member(WYN).spell(BOLT).orElseThrow().power(6)).isEqualTo(new Power(3, 4, 5, 4, 3));
    }

    @Test
    void movingOnDeclinesABargain() {
        play(THREE);
        play(new PaceCommand.MoveOn());
        refused("not-now", new Answer.AcceptBargain(WYN, BOLT));
        refused("beyond-power", statuses(3, null));
    }

    @Test
    void aPartIsAcceptedBackAsASheet() {
        play(THREE);
        play(statuses(2, Measure.TURN));
        Game before = game();
        edit(WYN, "");
        assertThat(game()).isEqualTo(before);
    }
}
