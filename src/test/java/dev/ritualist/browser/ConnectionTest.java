package dev.ritualist.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.WebSocketRoute;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConnectionTest extends AtTheTable {
    @Test
    void c2APhoneThatSleptThroughThreeRoundsCatchesUpWithNoGapOrRepeat() {
        Tab gm = gm();
        Tab ari = device(1280, 800);
        Wire wire = new Wire(ari.page());
        player("Ari", ari);
        gm.submit(begin("ari"));
        ari.sees("Round 1");

        wire.cut();
        ari.sees("Reconnecting");
        dice.willShow(20, 20, 20);
        gm.submit(act("ari", "maintainRitual"), act("ari", "maintainRitual"), act("lia", "gatherPower"));
        wire.down = false;

        List<String> resumed = ari.sees("Round 4").lines().allTextContents();
        // Not the forecast, which follows a moment behind the view.
        Locator view = ari.page().locator(".ritualist, .heart-words, .ticker");
        List<String> circle = view.allTextContents();
        assertThat(ari.reload().lines()).hasText(resumed.toArray(String[]::new));
        assertThat(view).hasText(circle.toArray(String[]::new));
    }

    @Test
    void c3ASilentLinkShowsAsReconnectingWithinFifteenSeconds() {
        gm();
        Tab ari = device(360, 680);
        ari.page().clock().install();
        Wire wire = new Wire(ari.page());
        player("Ari", ari).seesPool("Ari", "Stamina 30 of 30");
        wire.deaf = true;
        ari.page().clock().runFor(15_000);
        assertThat(ari.page().locator(".link-state").textContent()).contains("Reconnecting");
    }

    @Test
    void c4AMoveWhoseAnswerWasLostIsSentAgainAfterAReloadAndCountsOnce() {
        Tab gm = gm();
        Tab ari = device(360, 680);
        Wire wire = new Wire(ari.page());
        player("Ari", ari);
        gm.submit(begin("ari"));
        assertThat(ari.button("Harmonize")).isEnabled();
        wire.sent.clear();
        wire.deaf = true;
        dice.willShow(7);
        ari.tap("Harmonize").sees("Sending");
        gm.sees("+2 harmony");

        wire.deaf = false;
        ari.reload().sees("+2 harmony");
        assertThat(ari.button("Harmonize")).containsText("already acted");
        assertThat(wire.submits()).hasSize(2).containsOnly(wire.submits().get(0));
        assertThat(dice.rolled()).hasSize(1);
    }

    @Test
    void playGoesOnAfterTheServerRestarts() {
        Tab gm = gm();
        gm.submit(begin());
        server.restart();
        dice.willShow(20);
        gm.tap("Gather Power").sees("Step 2 of 3");
    }

    @Test
    void aProxyThatDropsTheUpgradeIsNamedAsTheCause() {
        Tab tab = device(360, 680);
        tab.page().routeWebSocket("**/ws", WebSocketRoute::close);
        open(tab, "#seat=any").sees("A proxy is in the way");
    }
}
