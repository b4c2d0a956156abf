package dev.ritualist.browser;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ShadowdarkTest extends AtTheTable {
    @Test
    void aWizardMeetsTheGmsOwnMishapAndAPriestDoesPenance() {
        session = server.open(Map.of("system", "shadowdark", "sample", true));
        Tab gm = laptop("#seat=" + session.token());
        Tab maren = phone("#seat=" + server.join(session, "Ana").token()).tap("Play Maren");
        gm.tap("Spells", "Tiers 1-2", "7").fill("The mishap", "It rains frogs.").tap("Replace it");
        audit(gm.sees("Put ours back").sees("It rains frogs."));
        gm.closesDialog();

        audit(maren.tap("Sleep").sees("A natural 1 also brings a mishap."));
        dice.willShow(1, 7);
        audit(maren.tap("Cast Sleep").sees("Mishap!").sees("It rains frogs.").sees("Needs a rest"));

        gm.tap("Offer", "Offer penance").hasNoDialog().sees("Offered: 5 gp");
        gm.tap("Judge", "Judge Odo").hasNoDialog().tap("Log").sees("Shield of Faith is theirs again.");
    }
}
