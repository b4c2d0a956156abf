package dev.ritualist.systems.starwords;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.starwords.bargain.OfferBargain;
import dev.ritualist.systems.starwords.sheet.Measure;
import dev.ritualist.systems.starwords.time.ChangePlay;
import dev.ritualist.table.SeatCommand;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BotTest extends AtTheTable {
    private void botPlays() {
        table.elapse(Duration.ofMinutes(1));
    }

    @BeforeEach
    void aBotTakesOver() {
        table.rolling(3);
        play(new SeatCommand.AddBot(WYN));
    }

    @Test
    void outOfCombatABotOnlyAnswers() {
        play(new OfferBargain(WYN, BOLT, "It costs a tooth.", 3, null, null, null, null));
        botPlays();
        assertThat(log()).last().isEqualTo("Wyn accepts the bargain for Bolt.");
    }

    @Test
    void inEveryBoutABotCastsAndRollsASpellWhenItHasNone() {
        play(new ChangePlay(Measure.BOUT));
        for (int bout = 1; bout <= 30; bout++) {
            botPlays();
            assertThat(game().cast(WYN)).isPresent();
            advance();
        }
        assertThat(log()).anyMatch(line -> line.contains("writes down a new spell"));
    }
}
