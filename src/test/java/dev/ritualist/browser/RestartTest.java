package dev.ritualist.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.ritualist.protocol.Admitted;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What an open page does when its server, or its browser's storage, lets it down. */
class RestartTest extends AtTheTable {
    @Test
    void aNewVersionLoadsOnceNothingIsHalfDoneAndKeepsWhatWasTyped() {
        Tab gm = gm();
        Page page = gm.page();
        gm.fill("Message", "Half a thought").tap("Roll dice").fill("What for (optional)", "Luck");
        page.clock().install();
        upgrade(page);

        assertThat(page.locator(".link-state")).containsText("A new version is ready");
        page.clock().runFor(2000);
        dice.willShow(11);
        gm.tap("Roll").hasNoDialog();
        page.clock().runFor(2000);
        assertThat(gm.lines("Luck")).hasCount(1);
        assertThat(page.locator("html")).not().hasAttribute("data-version", "next");

        gm.tap("Party");
        assertThat(page.locator("html")).hasAttribute("data-version", "next");
        assertThat(gm.field("Message")).hasValue("Half a thought");
        assertThat(page.locator(".link-state")).isEmpty();
    }

    /** From here on the server seems to be another build, with another page. */
    private void upgrade(Page page) {
        String main = "document.documentElement.dataset.version = 'next';"
                + page.request().get(url("main.js")).text();
        page.route(url("health"), route -> route.fulfill(new Route.FulfillOptions().setBody("{\"build\":\"next\"}")));
        page.route(
                url("main.js"),
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("text/javascript")
                        .setBody(main)));
        server.restart();
    }

    @Test
    void aMoveThatTheDiskRefusesSaysWhyAndGoesThroughWhenItCan() throws SQLException {
        Tab gm = gm();
        server.alter("CREATE TRIGGER full BEFORE INSERT ON change BEGIN SELECT RAISE(FAIL, 'full'); END");
        gm.fill("Message", "Still here").tap("Send").sees("The server cannot use its disk");

        server.alter("DROP TRIGGER full");
        assertThat(gm.lines("Still here")).hasCount(1);
        assertThat(gm.page().locator(".link-state")).isEmpty();
    }

    @Test
    void aDamagedSessionIsNamedAsTheCause() throws SQLException {
        Admitted seat = server.open(Map.of());
        server.alter("UPDATE change SET body = 'torn'");
        server.restart();
        phone("#seat=" + seat.token()).sees("The server cannot read this session");
    }

    @Test
    void aBrowserThatBlocksStorageCanStillPlay() {
        Tab tab = device(1280, 800);
        tab.page().addInitScript("""
                for (const name of ["localStorage", "sessionStorage"]) {
                  Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });
                }""");
        open(tab, "#seat=" + server.open(Map.of()).token())
                .fill("Message", "No cookies")
                .tap("Send");

        assertThat(tab.lines("No cookies")).hasCount(1);
    }
}
