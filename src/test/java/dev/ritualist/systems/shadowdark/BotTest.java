package dev.ritualist.systems.shadowdark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.gm.SetSpell;
import dev.ritualist.systems.shadowdark.penance.SetPenance;
import dev.ritualist.table.SeatCommand;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BotTest extends AtTheTable {
    private void botsPlay() {
        table.elapse(Duration.ofMinutes(1));
    }

    @BeforeEach
    void botsTakeOver() {
        table.rolling(3);
        play(new SeatCommand.AddBot(WREN));
        play(new SeatCommand.AddBot(PIET));
    }

    @Test
    void botsBeginNothingOutsideARound() {
        Game before = game();
        botsPlay();
        assertThat(game()).isEqualTo(before);
    }

    @Test
    void botsTakeEveryTurnAndFocusCheckAndKeepTheirScrolls() {
        for (int round = 1; round <= 30; round++) {
            nextRound();
            botsPlay();
            assertThat(waiting().gm()).isTrue();
        }
        assertThat(log()).anyMatch(line -> line.contains("focuses on")).noneMatch(line -> line.contains("Scroll"));
    }

    @Test
    void aBotPaysThePenanceThatTheGmSets() {
        play(new SetSpell(PIET, "bless", SetSpell.State.REVOKED));
        play(new SetPenance(PIET, "bless", 30, "Feed the poor"));
        botsPlay();
        assertThat(game().member(PIET).gold()).isEqualTo(70);
    }
}
