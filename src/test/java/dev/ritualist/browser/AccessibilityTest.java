package dev.ritualist.browser;

import dev.ritualist.cli.TestServer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Walks through the screens, and has axe look at each in both themes. */
class AccessibilityTest extends AtTheTable {
    @Test
    void theLobby() {
        gm();
        Tab tab = phone("");
        audit(tab.unfold("I am the host"));
        audit(tab.fill("Host key", TestServer.HOST_KEY).tap("Host").sees("Friday"));
        audit(tab.tap("New session").sees("Game"));
        audit(open(tab, "#join=" + session.invite()).sees("Take a seat"));
        audit(open(tab, "#seat=unknown").sees("no longer works"));
    }

    @Test
    void theGmsScreens() {
        Tab gm = gm();
        player("Ari");
        audit(gm.tap("Invite").sees("Scan it"));
        audit(gm.closesDialog().tap("GM"));
        audit(gm.tap("Change house rules").sees("Hide DCs"));
        audit(gm.closesDialog().tap("Deal damage").sees("Character"));
        audit(gm.closesDialog().tap("Rituals", "From my other sessions").sees("host key"));
        audit(gm.closesDialog()
                .tap("Paste or write one")
                .fill("Stat block", TEST_WARD)
                .sees("On a miss"));
        audit(gm.tap("Fill in a form").unfold("Harm on a miss"));
        audit(gm.closesDialog().tap("Commune").sees("Held by"));
        audit(gm.tap("Begin").sees("Skill DC"));
        gm.closesDialog()
                .closesDialog()
                .tap("Table")
                .page()
                .locator(".table-panel .row-button")
                .last()
                .click();
        audit(gm.sees("Plays"));
        dice.willShow(2);
        gm.closesDialog()
                .tap("Log")
                .submit(begin("ari"), act("lia", "gatherPower"), say("Oops"), "{\"action\":\"undo\"}");
        audit(gm.sees("taken back").unfold("More moves"));
        audit(gm.tap("Roll dice").sees("What for"));
        gm.closesDialog().tap("Invite", "Big screen");
        audit(laptop(gm.front().locator("a").getAttribute("href")).sees("Step 1 of 3"));
    }

    @Test
    void aPlayersScreens() {
        Tab gm = gm();
        Tab bo = phone("#join=" + session.invite()).fill("Your name", "Bo").tap("Join the table");
        audit(bo.sees("Who will you be?"));
        audit(bo.tap("Enter your own character").unfold("More of the sheet"));

        Tab ari = player("Ari", device(320, 568));
        dice.willShow(2, 3, 5, 7, 9);
        gm.submit(
                "{\"action\":\"changeSettings\",\"settings\":{\"timerSeconds\":600}}",
                "{\"action\":\"addCondition\",\"character\":\"ari\",\"condition\":\"shaken\"}",
                begin("ari"),
                act("lia", "gatherPower"),
                act("ari", "pass"));
        audit(ari.sees("Lia is harmed"));
        audit(ari.tap("shaken").sees("saves"));
        audit(ari.closesDialog().tap("Ari").unfold("Standing orders"));
        ari.closesDialog();
        for (String panel : List.of("Log", "Party", "Rituals", "Table")) {
            audit(ari.tap(panel));
        }
        gm.submit(act("ari", "pass"), "{\"action\":\"changeSettings\",\"settings\":{\"dice\":\"physical\"}}");
        audit(ari.tap("Your move", "Harmonize").sees("The die shows"));
        gm.submit("{\"action\":\"cancelRoll\"}", act("lia", "abandonRitual"));
        audit(ari.sees("Lia: 24 damage"));
        server.stop();
        audit(ari.sees("Reconnecting"));
    }
}
