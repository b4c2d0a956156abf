package dev.ritualist.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import org.junit.jupiter.api.Test;

class ForecastPageTest extends AtTheTable {
    @Test
    void theOddsShowBeforeAndDuringARitualUntilDcsAreHidden() {
        Tab gm = gm();
        Tab ari = player("Ari");
        gm.tap("Begin a ritual", "Test Ward").sees("to complete with good play");
        audit(gm.tap("What would help most").sees("A day's practice for Lia"));
        gm.tap("Begin Test Ward");

        ari.sees("Someone drops").tap("What should I do");
        assertThat(ari.page().locator(".move.advised")).hasCount(1);
        audit(ari);

        gm.submit("{\"action\":\"changeSettings\",\"settings\":{\"hideDcs\":true}}");
        gm.sees("Only you see this");
        ari.sees("going by the book's DCs");
        assertThat(ari.page().locator(".forecast")).hasCount(0);
    }
}
