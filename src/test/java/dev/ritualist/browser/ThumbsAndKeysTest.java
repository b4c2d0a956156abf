package dev.ritualist.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Locator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ThumbsAndKeysTest extends AtTheTable {
    @Test
    void t2ARitualIsPlayedByKeyboardAndScreenReaderAt320Pixels() {
        Tab gm = gm();
        Tab ari = player("Ari", device(320, 568));
        gm.submit(begin("ari"));
        assertThat(ari.page().locator("#prompt[aria-live]")).containsText("Your move");
        assertThat(ari.page()).hasTitle(Pattern.compile("Your move"));
        assertThat(ari.ritualist("Ari")).containsText("Deciding");

        dice.willShow(2, 20);
        Locator salvage = tabTo(ari, "Salvage Ritual");
        gm.submit(act("lia", "gatherPower"));
        assertThat(ari.page().locator("#news[aria-live]")).containsText("a miss");
        assertThat(ari.page().locator("#prompt")).containsText("salvage");
        assertThat(salvage).isEnabled();
        assertThat(salvage).isFocused();
        ari.page().keyboard().press("Enter");
        ari.sees("Step 2 of 3").sees("Success");
        assertThat(salvage).isFocused();

        gm.submit(act("lia", "abandonRitual"));
        assertThat(ari.page().getByLabel("Your choices")).isFocused();
        assertThat(
                        ari.page()
                                .evaluate(
                                        "() => [...document.querySelectorAll('html, .play')].some(box => box.scrollWidth > 320)"))
                .isEqualTo(false);
    }

    @Test
    void t3ReadingARuleIsFreeAndACostIsShownFirst() {
        Tab gm = gm();
        Tab ari = device(360, 680);
        Wire wire = new Wire(ari.page());
        player("Ari", ari);
        gm.submit(begin("ari"));
        wire.sent.clear();
        ari.tap("Rule for Harmonize");
        assertThat(ari.front().locator(".prose")).containsText("leader");
        ari.closesDialog();

        dice.willShow(20);
        gm.submit(act("lia", "gatherPower"));
        ari.tap("Sacrifice");
        assertThat(ari.front().locator(".callout")).containsText("Resolve");
        ari.closesDialog().sees("Step 2 of 3");
        assertThat(wire.submits()).isEmpty();
    }

    @Test
    void t4AWindowThatOpensUnderAThumbMovesNothingAndMartyrsNobody() {
        Tab gm = gm();
        Tab ari = device(360, 680);
        ari.page().clock().install(new Clock.InstallOptions().setTime(0));
        Wire wire = new Wire(ari.page());
        player("Ari", ari);
        gm.submit(begin("ari"));
        assertThat(ari.button("Pass")).isEnabled();
        Object before = places(ari);
        wire.sent.clear();

        // A thumb is down on "Pass" when the salvage window opens. It must not pass up the salvage.
        ari.button("Pass").hover();
        ari.page().mouse().down();
        dice.willShow(2, 3, 5, 7, 9);
        gm.submit(act("lia", "gatherPower"));
        assertThat(ari.button("Salvage Ritual")).isEnabled();
        assertThat(places(ari)).isEqualTo(before);
        ari.page().mouse().up();
        assertThat(ari.page().locator(".notice")).containsText("late");

        // A thumb lands on "Martyr Self" in the instant after it lights up.
        ari.page().clock().pauseAt(((Number) ari.page().evaluate("Date.now() + 1000")).longValue());
        gm.submit(act("ari", "pass"));
        assertThat(ari.button("Martyr Self")).containsText("Take 24");
        ari.button("Martyr Self").click(new Locator.ClickOptions().setForce(true));
        assertThat(places(ari)).isEqualTo(before);
        ari.page().clock().resume();
        assertThat(ari.button("Martyr Self")).isEnabled();
        assertThat(wire.submits()).singleElement().asString().contains("\"pass\"");
    }

    private static Object places(Tab tab) {
        return tab.page().locator(".moves > .move-grid > .move").evaluateAll("""
                moves => moves.map(move => move.querySelector("strong").textContent + JSON.stringify(move.getBoundingClientRect()))""");
    }

    private static Locator tabTo(Tab tab, String name) {
        Locator button = tab.button(name);
        for (int presses = 0;
                presses < 30
                        && !button.evaluate("it => it === document.activeElement")
                                .equals(true);
                presses++) {
            tab.page().keyboard().press("Tab");
        }
        assertThat(button).isFocused();
        return button;
    }
}
