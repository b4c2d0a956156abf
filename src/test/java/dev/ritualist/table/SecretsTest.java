package dev.ritualist.table;

import static dev.ritualist.table.Evening.ARI;
import static dev.ritualist.table.Evening.BO;
import static dev.ritualist.table.Evening.GM;
import static dev.ritualist.table.Evening.LIA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class SecretsTest {
    private final Evening evening = new Evening();

    @Test
    void aWhisperIsSeenByItsTwoSeatsAndANoteByOne() {
        evening.does(ARI, "{'action':'say','text':'WHISPERED','to':'s4'}");
        evening.does(GM, "{'action':'note','text':'NOTED'}");
        assertThat(List.of(evening.everything(ARI), evening.everything(BO)))
                .allMatch(seen -> seen.contains("WHISPERED"))
                .noneMatch(seen -> seen.contains("NOTED"));
        assertThat(evening.everything(GM)).contains("NOTED").doesNotContain("WHISPERED");
        assertThat(evening.everything(LIA) + evening.everything(Seat.SPECTATOR)).doesNotContain("WHISPERED", "NOTED");
    }

    @Test
    void talkCannotBeMarkedSecretAndThenGoToEveryone() {
        assertThat(evening.refusal(GM, "{'action':'say','text':'hush','secret':true}")
                        .message())
                .contains("Whisper");
        assertThatThrownBy(() -> Evening.command("{'action':'say','text':'hush','too':'s4'}"))
                .hasMessageContaining("\"too\"");
    }

    @Test
    void hiddenDcsReachNoPlayerInAnyForm() {
        evening.acts("ari", "harmonize", 2);
        evening.set("{'hideDcs':true}");
        evening.does(GM, "{'action':'changeDc','of':'skill','dc':77}");
        String open = evening.everything(BO) + evening.everything(LIA);
        evening.acts("lia", "gatherPower", 5);
        for (String seen : List.of(open, evening.everything(BO), evening.everything(Seat.SPECTATOR))) {
            assertThat(seen)
                    .doesNotContain("\"chance\"", "\"dc\"", "\"dcs\"", "%")
                    .doesNotContainPattern("DC \\d|\\b(77|82)\\b");
        }
        assertThat(evening.everything(GM)).contains("vs DC 77", "\"chance\"");
    }

    @Test
    void aSecretRollIsSeenToHappenAndLaterRevealed() {
        long seq = evening.does(GM, "{'action':'harmonize','actor':'ari','secret':true}", 19)
                .seq();
        assertThat(evening.lastLine(ARI)).contains("Ari", "in secret");
        assertThat(evening.everything(ARI)).doesNotContain("(19)", "\"faces\"", "= 27");
        assertThat(evening.lastLine(GM)).contains("(19)");
        assertThat(evening.refusal(ARI, "{'action':'reveal','seq':" + seq + "}").code())
                .isEqualTo("forbidden");
        evening.does(GM, "{'action':'reveal','seq':" + seq + "}");
        assertThat(evening.lastLine(ARI)).contains("revealed", "1d20 (19) + 8 Mysticism = 27 vs DC 15");
    }

    @Test
    void revealingARollKeepsAHiddenDcHidden() {
        evening.set("{'hideDcs':true}");
        long seq = evening.does(GM, "{'action':'harmonize','actor':'ari','secret':true}", 19)
                .seq();
        evening.does(GM, "{'action':'reveal','seq':" + seq + "}");
        assertThat(evening.lastLine(ARI)).contains("= 27").doesNotContain("DC");
    }

    @Test
    void aPlayersSecretFreeRollIsTheirsAndTheGms() {
        long seq = evening.does(ARI, "{'action':'rollDice','dice':'d100','label':'LYING','secret':true}", 73)
                .seq();
        assertThat(evening.everything(BO)).contains("rolls in secret").doesNotContain("LYING", "(73)");
        assertThat(List.of(evening.lastLine(ARI), evening.lastLine(GM))).allMatch(line -> line.contains("(73)"));
        assertThat(evening.refusal(BO, "{'action':'reveal','seq':" + seq + "}").code())
                .isEqualTo("forbidden");
        evening.does(ARI, "{'action':'reveal','seq':" + seq + "}");
        assertThat(evening.lastLine(BO)).contains("(73)");
    }

    @Test
    void onlyTheGmMakesAGamesRollSecretAndOnlySecretRollsAreRevealed() {
        assertThat(evening.refusal(ARI, "{'action':'harmonize','actor':'ari','secret':true}")
                        .code())
                .isEqualTo("forbidden");
        long whisper =
                evening.does(ARI, "{'action':'say','text':'psst','to':'s4'}").seq();
        assertThat(evening.refusal(GM, "{'action':'reveal','seq':" + whisper + "}")
                        .code())
                .isEqualTo("not-now");
    }

    @Test
    void aSecretRollStaysSecretWhileItsCommandIsHeld() {
        evening.set("{'dice':'physical'}");
        List.of("ari", "bo", "cy").forEach(id -> evening.acts(id, "leaveRitual"));
        evening.does(GM, "{'action':'gatherPower','actor':'lia','faces':[3],'secret':true}");
        evening.does(GM, "{'action':'enterRoll','faces':[1,1,1,2]}");
        assertThat(evening.everything(LIA)).doesNotContain("(3, entered)", "\"faces\"");
    }
}
