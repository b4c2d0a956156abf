package dev.ritualist.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RitualNightTest extends AtTheTable {
    @Test
    void aGmAndTwoPlayersHarmonizeSalvageAndMartyr() {
        Tab gm = device(1280, 800);
        gm.page().navigate(server.hostLink());
        gm.tap("New session", "Set the table", "Invite");
        assertThat(gm.page().url()).isEqualTo(url(""));
        String link = gm.field("Link").inputValue();
        gm.closesDialog().tap("Add a character");
        enter(gm, "Lia", "10");
        Tab ari = join(link, "Ari");
        Tab bo = join(link, "Bo");

        gm.tap("Begin a ritual", "Paste or write one")
                .fill("Stat block", TEST_WARD)
                .sees("On a miss: fire damage, retry");
        gm.tap("Add the ritual", "Test Ward");
        gm.front().locator(".unmet button").first().click();
        assertThat(gm.front().locator(".unmet")).hasCount(0);
        gm.tap("Begin Test Ward");

        // Nobody has learned it, so the step is DC 21 and a Salvage DC 26.
        assertThat(ari.button("Harmonize")).containsText("70%");
        assertThat(ari.button("Harmonize")).isInViewport();
        assertThat(ari.page().locator(".ring")).isInViewport();
        assertThat(gm.button("Gather Power")).containsText("Still undecided: Ari and Bo");
        dice.willShow(7, 8, 18);
        ari.tap("Harmonize");
        gm.sees("+2 harmony").tap("Gather Power");
        bo.tap("Salvage Ritual").sees("Step 2 of 3");
        assertThat(gm.lines("d20 (8) +10 Mysticism +2")).containsText("= 20 vs DC 21");

        gm.tap("Undo the last move", "Undo the last move", "Undo the last move");
        assertThat(gm.lines("undoes")).hasCount(3);
        assertThat(gm.lines("taken back").first()).isVisible();
        dice.willShow(2, 1, 3, 5, 7, 9);
        gm.sees("Step 1 of 3").tap("Gather Power");
        bo.tap("Salvage Ritual").seesPool("Bo", "Stamina 6 of 30");
        ari.tap("Martyr Self").seesPool("Ari", "Stamina 6 of 30").seesPool("Bo", "Stamina 30 of 30");

        dice.willShow(20, 20);
        gm.sees("Round 2")
                .tap("Gather Power", "Sacrifice")
                .sees("Resolve")
                .tap("Sacrifice")
                .hasNoDialog()
                .tap("Release Power");
        for (Tab tab : List.of(gm, ari, bo)) {
            tab.sees("Test Ward is complete")
                    .sees("Ari: 24 damage")
                    .sees("Lia: 1 Resolve")
                    .sees("4 hours, 4 rounds");
        }
        assertThat(dice.unused()).isEmpty();
    }

    @Test
    void realDiceAreTypedInAndAnImpossibleFaceIsRefused() {
        Tab gm = gm();
        gm.submit("{\"action\":\"changeSettings\",\"settings\":{\"dice\":\"physical\"}}", begin());
        gm.tap("Gather Power").fill("The die shows", "21").tap("Enter the roll");
        assertThat(gm.page().locator(".roll-entry [role=alert]")).isVisible();
        gm.fill("The die shows", "2")
                .tap("Enter the roll")
                .fill("The dice add up to", "24")
                .tap("Enter the roll");
        gm.seesPool("Lia", "Stamina 6 of 30").sees("d20 (2, entered)");
    }

    @Test
    void aRitualWrittenInTheFormHasItsLevelsAndItsOwnAction() {
        Tab gm = gm().tap("Rituals", "Paste or write one", "Fill in a form").fill("Name", "Ring the Changes");
        gm.field("To level").selectOption("2");
        gm.tap("Add a script for higher levels", "Add a step").field("Step 2").selectOption("Custom Action");
        gm.fill("Its name", "Toll the Bell")
                .sees("Toll the Bell")
                .tap("Add the ritual")
                .hasNoDialog();
        gm.tap("Ring the Changes").sees("Toll the Bell");
        assertThat(gm.front().locator(".steps")).hasCount(2);
    }

    @Test
    void aReservedMoveWaitsForTheLeadersGoAhead() {
        Tab gm = gm();
        Tab ari = player("Ari");
        dice.willShow(20);
        gm.submit(begin("ari"), act("lia", "gatherPower"));
        gm.unfold("Standing orders").flip("Reserve risky moves");
        assertThat(ari.button("Sacrifice")).containsText("Asks Lia first");
        ari.tap("Sacrifice").sees("Resolve").tap("Sacrifice").sees("Waiting for Lia to answer Ari");
        gm.tap("Go ahead").sees("This spends").tap("Go ahead");
        ari.sees("Step 3 of 3");
    }

    private Tab join(String link, String name) {
        Tab tab = device(360, 680);
        tab.page().navigate(link);
        enter(tab.fill("Your name", name).tap("Join the table"), name, "8");
        return tab;
    }

    private static void enter(Tab tab, String name, String mysticism) {
        tab.tap("Enter your own character")
                .fill("Name", name)
                .fill("Level", "5")
                .fill("Bonus", mysticism)
                .fill("Ranks", "5");
        tab.fill("Stamina", "30").tap("Add to the party").hasNoDialog();
    }
}
