package dev.ritualist.table;

import static dev.ritualist.table.Evening.ARI;
import static dev.ritualist.table.Evening.GM;
import static dev.ritualist.table.Evening.LIA;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RewindTest {
    private final Evening evening = new Evening();
    private final long begun = evening.table.table().seq();

    private void rewindTo(long seq) {
        evening.does(GM, "{'action':'rewind','toSeq':" + seq + "}");
    }

    @Test
    void aRewindGivesCostsBackKeepsTheLogAndNeverReusesADie() {
        Object before = evening.table.table().game().state();
        evening.acts("lia", "gatherPower", 3);
        evening.does(GM, "{'action':'moveOn'}", 3, 5, 7, 9);
        assertThat(evening.at("character/lia", "/hp/current")).isEqualTo("26");
        assertThat(evening.refusal(LIA, "{'action':'rewind','toSeq':" + begun + "}")
                        .code())
                .isEqualTo("forbidden");
        rewindTo(begun);
        assertThat(evening.table.table().game().state()).isEqualTo(before);
        assertThat(evening.table.log(ARI))
                .anyMatch(line -> line.contains("(3)"))
                .last()
                .asString()
                .contains("rewinds");
        assertThat(evening.acts("lia", "gatherPower", 6).rolls()).isEqualTo(3);
    }

    @Test
    void whatWasOfferedBeforeARewindIsTooLateAfterIt() {
        long window = evening.table.table().window();
        rewindTo(begun);
        assertThat(evening.refusal(ARI, "{'action':'pass','actor':'ari','window':" + window + "}")
                        .code())
                .isEqualTo("too-late");
    }

    @Test
    void seatsSettingsAndTalkStay() {
        String late = evening.table.join("Dee");
        evening.does(late, "{'action':'say','text':'Sorry, traffic'}");
        evening.set("{'harmonizeStacks':false}");
        rewindTo(begun);
        evening.acts("ari", "harmonize", 20);
        evening.acts("bo", "harmonize", 20);
        assertThat(evening.at("ritual", "/harmony")).isEqualTo("2");
        assertThat(evening.at("seat/" + late, "/name")).isEqualTo("Dee");
        assertThat(evening.table.log(ARI)).contains("Dee: Sorry, traffic");
    }

    @Test
    void aRewindCanItselfBeRewound() {
        long harmonized = evening.acts("ari", "harmonize", 20).seq();
        rewindTo(1);
        assertThat(evening.at("seat/s3", "/characters")).isEqualTo("[]");
        rewindTo(harmonized);
        assertThat(evening.at("seat/s3", "/characters")).isEqualTo("['ari']");
        assertThat(evening.at("ritual", "/harmony")).isEqualTo("2");
    }

    @Test
    void eachUndoTakesBackOneMoreMoveAndSkipsTalk() {
        evening.acts("ari", "harmonize", 20);
        evening.acts("bo", "harmonize", 20);
        evening.does(ARI, "{'action':'say','text':'Oops'}");
        evening.does(GM, "{'action':'undo'}");
        assertThat(evening.at("ritual", "/acted")).isEqualTo("['ari']");
        evening.does(GM, "{'action':'undo'}");
        assertThat(evening.at("ritual", "/acted")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -1, 999})
    void thereIsNoRewindingToAChangeThatNeverWas(long seq) {
        assertThat(evening.refusal(GM, "{'action':'rewind','toSeq':" + seq + "}")
                        .code())
                .isEqualTo("not-found");
    }

    @Test
    void botsAndTimersWaitAfterARewindUntilAPersonMoves() {
        evening.does(GM, "{'action':'addBot','character':'bo'}");
        evening.set("{'timerSeconds':30}");
        rewindTo(begun);
        evening.does(ARI, "{'action':'say','text':'Talk is no move'}");
        long seq = evening.table.table().seq();
        evening.table.rolling(1).elapse(Duration.ofHours(1));
        assertThat(evening.table.table().seq()).isEqualTo(seq);
        evening.acts("ari", "pass");
        evening.table.elapse(Duration.ZERO);
        assertThat(evening.at("ritual", "/undecided")).doesNotContain("bo");
    }
}
