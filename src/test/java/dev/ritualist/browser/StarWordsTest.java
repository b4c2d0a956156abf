package dev.ritualist.browser;

import java.util.Map;
import org.junit.jupiter.api.Test;

class StarWordsTest extends AtTheTable {
    @Test
    void aSpellIsRolledFromPastedWordsBeforeTheWholeTableAndLostOnAMiss() {
        session = server.open(Map.of("system", "starwords", "sample", true));
        Tab gm = laptop("#seat=" + session.token());
        Tab isaude = phone("#seat=" + server.join(session, "Ana").token()).tap("Play Isaude");
        gm.tap("Words", "1. The Herald", "Edit or paste");
        audit(gm.fill("Columns A and B", "Red\tFox").sees("Line 1 ends the table"));
        gm.fill("Columns A and B", "A\tB\n" + "Red\tFox\n".repeat(6)).tap("Replace the words");
        gm.sees("Put ours back").closesDialog();

        dice.willShow(1, 2, 10, 3);
        isaude.tap("Roll a spell")
                .sees("The first word comes from")
                .tap("Roll a spell")
                .hasNoDialog();
        gm.sees("Smouldering");
        audit(isaude.tap("Pick a source")
                .sees("The word comes from")
                .tap("Pick a source")
                .hasNoDialog());

        audit(isaude.tap("Smouldering Fox").sees("A miss loses the spell for good."));
        isaude.tap("Cast Smouldering Fox").hasNoDialog();
        dice.willShow(9);
        audit(gm.sees("As the Round ends").tap("End the Round", "Log").sees("Smouldering Fox burns away"));
    }
}
