package dev.ritualist.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.cli.TestServer;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeatsTest extends AtTheTable {
    @Test
    void c6TwoPeopleInOneBrowserKeepTheirOwnSeats() {
        gm();
        Tab ari = phone("#join=" + session.invite())
                .fill("Your name", "Ari")
                .tap("Join the table")
                .sees("· Ari");
        Tab bo = ari.beside(url("#join=" + session.invite()))
                .sees("Continue as Ari")
                .fill("Your name", "Bo")
                .tap("Join the table");
        bo.sees("· Bo").reload().sees("· Bo");
        ari.reload().sees("· Ari");
    }

    @Test
    void c6TwoTabsOfOneSeatBothAnswerAndItAppliesOnce() {
        Tab gm = gm();
        Tab first = device(360, 680);
        Wire wire = new Wire(first.page());
        Tab second = player("Ari", first).beside(url("")).tap("Continue as Ari");
        gm.submit(begin("ari"));
        assertThat(first.button("Harmonize")).isEnabled();
        wire.cut();
        dice.willShow(7);
        second.tap("Harmonize").sees("+2 harmony");
        first.tap("Harmonize");
        wire.down = false;

        assertThat(first.page().locator(".notice")).containsText("already acted");
        first.sees("+2 harmony");
        assertThat(dice.rolled()).hasSize(1);
    }

    @Test
    void someoneWhoComesBackIsOfferedTheirSeatAndWhatTheyMissed() {
        Tab gm = gm();
        Tab ari = player("Ari").seesPool("Ari", "Stamina 30 of 30");
        Tab later = ari.beside("about:blank");
        ari.page().close();
        gm.submit(say("The door opens."));
        open(later, "").tap("Continue as Ari", "Since you left").sees("The door opens.");
    }

    @Test
    void c7ANewSeatLinkMovesAPlayerToABorrowedPhone() {
        Tab gm = gm();
        Tab dead = player("Ari");
        gm.tap("Table").page().locator(".table-panel .row-button").last().click();
        String link =
                gm.tap("New seat link", "Make a new seat link").field("Link").inputValue();
        phone(link.substring(link.indexOf('#'))).sees("· Ari");
        dead.sees("no longer works");
    }

    @Test
    void c7TheHostKeyRecoversTheGmsSeat() {
        gm();
        laptop("")
                .unfold("I am the host")
                .fill("Host key", TestServer.HOST_KEY)
                .tap("Host", "Friday")
                .sees("Begin a ritual");
    }

    @Test
    void h6PlainHttpOnAHomeNetworkIsEnoughToPlayAndToCopyTheInvite() {
        Tab gm = device(1280, 800);
        gm.page().navigate(server.hostLink().replace("127.0.0.1", Chromium.HOME_NETWORK));
        assertThat(gm.page().evaluate("() => [isSecureContext, !!navigator.clipboard, !!crypto.randomUUID]"))
                .isEqualTo(List.of(false, false, false));
        gm.tap("New session", "Set the table", "Invite", "Copy").sees("Copied").closesDialog();
        gm.field("Message").press("ControlOrMeta+v");
        gm.tap("Send");
        assertThat(gm.lines("http://" + Chromium.HOME_NETWORK)).containsText("#join=");
    }

    @Test
    void theBigScreenHasNoControlsAndNoSecrets() {
        Tab gm = gm().tap("Invite", "Big screen");
        Tab screen = new Tab(gm.page()
                .context()
                .waitForPage(() -> gm.front().getByText("Open it in a new tab").click()));
        gm.submit(begin(), "{\"action\":\"note\",\"text\":\"The duke did it\"}", say("Ready?"));
        screen.sees("Ready?").sees("Step 1 of 3");
        assertThat(screen.page().locator("button, a, input, select, summary")).hasCount(0);
        assertThat(screen.page().content()).doesNotContain("duke").doesNotContain(session.invite());
    }
}
