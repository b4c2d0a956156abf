package dev.ritualist.table;

import static dev.ritualist.table.Evening.ARI;
import static dev.ritualist.table.Evening.GM;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class TimerTest {
    private final Evening evening = new Evening();

    private void elapse(int seconds) {
        evening.table.elapse(Duration.ofSeconds(seconds));
    }

    @Test
    void thereIsNoTimerUnlessTheGmSetsOne() {
        elapse(1_000_000);
        assertThat(evening.at("waiting", "/characters")).isEqualTo("['ari','bo','cy']");
        assertThat(evening.view(ARI).has("timer")).isFalse();
    }

    @Test
    void whenTimeIsUpTheUndecidedPassAndNothingIsSpentOrClosed() {
        evening.set("{'timerSeconds':30}");
        elapse(29);
        evening.acts("ari", "harmonize", 7);
        elapse(1);
        assertThat(evening.table.log(ARI)).contains("Time is up for Bo and Cy.");
        elapse(1_000_000);
        assertThat(evening.at("ritual", "/round") + evening.at("ritual", "/acted"))
                .isEqualTo("1['ari']");
        assertThat(evening.at("waiting", "/characters")).isEqualTo("['lia']");
    }

    @Test
    void eachWindowHasItsOwnTimeAndAnAnswerAfterItIsTooLate() {
        evening.set("{'timerSeconds':30}");
        elapse(20);
        evening.acts("lia", "gatherPower", 5);
        String salvage = "{'action':'salvageRitual','actor':'ari','window':"
                + evening.table.table().window() + "}";
        elapse(29);
        assertThat(evening.at("ritual", "/phase")).isEqualTo("salvage");
        evening.table.dice.willShow(3, 5, 7, 9);
        elapse(1);
        assertThat(evening.at("ritual", "/phase")).isEqualTo("martyr");
        assertThat(evening.refusal(ARI, salvage).code()).isEqualTo("too-late");
    }

    @Test
    void aPausedTimerKeepsTheTimeThatItHadLeft() {
        evening.set("{'timerSeconds':30}");
        elapse(20);
        evening.does(GM, "{'action':'pauseTimer','paused':true}");
        elapse(5000);
        assertThat(evening.at("timer", "")).isEqualTo("{'paused':true}");
        evening.does(GM, "{'action':'pauseTimer','paused':false}");
        assertThat(evening.at("timer", "/deadline")).isEqualTo(Long.toString(evening.table.now() + 10_000));
    }

    @Test
    void aBotStillGetsItsChanceOnceThePeoplesTimeIsUp() {
        evening.acts("lia", "gatherPower", 5);
        evening.does(GM, "{'action':'addBot','character':'bo'}");
        evening.set("{'timerSeconds':30}");
        evening.table.rolling(1);
        elapse(29);
        assertThat(evening.at("waiting", "/characters")).isEqualTo("['ari','bo','cy']");
        elapse(1);
        assertThat(evening.table.lines(ARI)).anyMatch(line -> line.get("via") == Origin.Via.BOT);
        assertThat(evening.table.log(ARI)).contains("Time is up for Ari and Cy.");
    }

    @Test
    void theGmCanNudgeOrMoveOnWithoutOne() {
        evening.acts("ari", "pass");
        evening.does(GM, "{'action':'nudge'}");
        assertThat(evening.lastLine(ARI)).isEqualTo("The GM nudges Bo's player and Cy's player.");
        assertThat(evening.refusal(ARI, "{'action':'moveOn'}").code()).isEqualTo("forbidden");
        evening.does(GM, "{'action':'moveOn'}");
        assertThat(evening.at("waiting", "/characters")).isEqualTo("['lia']");
        assertThat(evening.refusal(GM, "{'action':'moveOn'}").code()).isEqualTo("not-now");
    }
}
